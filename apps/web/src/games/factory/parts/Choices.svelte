<!-- A button for each answer. Once the round is over they show which was right. -->
<script lang="ts">
  import type { Question } from '@tiny-robots/games/factory/view';
  import type { Snippet } from 'svelte';
  import Key from './Key.svelte';

  interface Props {
    board: Question<unknown>;
    choices: readonly string[];
    art?: Snippet<[string]>;
  }

  const { board, choices, art }: Props = $props();
</script>

<div class="line" role="group" aria-label="Answers">
  {#each choices as choice, at (choice)}
    {const right = $derived(choice === board.answer)}
    {const wrong = $derived(choice === board.given && !right)}
    <Key
      text={choice}
      class={['pile', { right, wrong, ask: !art, small: choices.length > 5 }]}
      data-first={at === 0 || undefined}
    >
      {@render art?.(choice)}
      <span>{right ? '✓' : wrong ? '×' : ''} {choice}</span>
    </Key>
  {/each}
</div>
