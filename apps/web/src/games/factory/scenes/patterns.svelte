<script lang="ts">
  import type { PatternsBoard, Question } from '@tiny-robots/games/factory/view';
  import Picture from '../art/Picture.svelte';
  import { TOKENS } from '../art/things.ts';
  import Answer from '../parts/Answer.svelte';
  import Choices from '../parts/Choices.svelte';
  import type { SceneProps } from '../play.ts';

  const { board }: SceneProps<Question<PatternsBoard>> = $props();
</script>

<ol class="line grand" aria-label="Pattern">
  {#each [...board.items, board.answer ?? '?'] as item, at (at)}
    {const shapes = $derived(TOKENS[item])}
    <li class={['card', { go: at === board.items.length, wide: board.kind !== 'shape' }]}>
      {#if shapes}<Picture {shapes} size={2.3} label={item} />{:else}{item}{/if}
    </li>
  {/each}
</ol>
{#if board.kind === 'shape'}
  <p class="ask">What comes next?</p>
  <Choices {board} choices={['circle', 'square', 'triangle', 'star']}>
    {#snippet art(name)}<Picture shapes={TOKENS[name] ?? []} size={2.4} />{/snippet}
  </Choices>
{:else}
  <Answer label="The next {board.kind}" inputmode={board.kind === 'number' ? 'numeric' : 'text'} />
{/if}

<style>
  ol {
    justify-content: start;
    gap: 0.3rem;
  }
  li {
    display: grid;
    place-content: center;
    min-width: 2.9rem;
    min-height: 2.9rem;
    padding: 0.1rem;
    font-size: 1.6rem;
    font-weight: 600;
  }
  .wide {
    min-width: 4.2rem;
    min-height: 4.2rem;
  }
</style>
