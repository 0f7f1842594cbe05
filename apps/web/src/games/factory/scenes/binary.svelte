<script lang="ts">
  import type { BinaryBoard, Question } from '@tiny-robots/games/factory/view';
  import { box, circle, IRON, STEEL, YELLOW } from '../../../art/shapes.ts';
  import Picture from '../art/Picture.svelte';
  import Answer from '../parts/Answer.svelte';
  import Key from '../parts/Key.svelte';
  import type { SceneProps } from '../play.ts';

  const { board }: SceneProps<Question<BinaryBoard>> = $props();
  let flipped = $state(0);
  const given = $derived(typeof board.known === 'string' ? board.known : board.answer);
  const bits = $derived(given ?? flipped.toString(2).padStart(board.width, '0'));
</script>

<p class="card big">
  {typeof board.known === 'number' ? `Make ${board.known}` : `${bits} is ${board.answer ?? '?'}`}
</p>
<div class="switches grand">
  {#each bits as bit, at (at)}
    {const worth = $derived(2 ** (board.width - 1 - at))}
    <Key class="pile" aria-pressed={bit === '1'} disabled={given !== null} onclick={() => (flipped ^= worth)}>
      <Picture
        shapes={[
          [box(36, 66, 28, 26, 5), STEEL],
          [circle(50, 40, 33), bit === '1' ? YELLOW : IRON],
        ]}
        size={3}
      />
      <b class="big" aria-hidden="true">{bit}</b>
      {worth}
    </Key>
  {/each}
</div>
{#if typeof board.known === 'string'}
  <Answer label="The number" inputmode="numeric" />
{:else if board.answer === null}
  <Key class="go" text={bits}>Send {bits}</Key>
{/if}

<style>
  .switches {
    display: flex;
    gap: 0.2rem;
    max-width: 100%;
  }
  .switches > :global(button) {
    min-width: 0;
    padding-inline: 0.2rem;
  }
</style>
