<script lang="ts">
  import type { MemoryBoard } from '@tiny-robots/games/factory/view';
  import Picture from '../art/Picture.svelte';
  import { TOKENS } from '../art/things.ts';
  import { arrowFocus } from '../parts/arrow-focus.ts';
  import Key from '../parts/Key.svelte';
  import Versus from '../parts/Versus.svelte';
  import { getPlay, type SceneProps } from '../play.ts';

  const { board }: SceneProps<MemoryBoard> = $props();
  const play = getPlay();
  const mover = $derived(play.view.status === 'running' ? board.mover : null);
</script>

{#if board.missesLeft === null}
  <Versus
    lit={mover}
    noteOn={(seat) => (seat !== mover ? '' : seat === play.seat ? 'your turn' : 'to play')}
  />
{:else}
  <p class="card">Misses left: <b>{board.missesLeft}</b></p>
{/if}
<div class={['cards', { many: board.faces.length > 16 }]} {@attach arrowFocus}>
  {#each board.faces as face, at (at)}
    {const isMatched = $derived(face !== null && !board.turned.includes(at))}
    {const isShut = $derived(
      isMatched || (face !== null && board.turned.length === 1) || play.seat !== mover,
    )}
    <!-- Not disabled, so that the keyboard keeps its place among the cards. -->
    <Key
      class={{ back: !face, right: isMatched }}
      aria-disabled={isShut}
      aria-label="Card {at + 1}{face ? `: ${face}` : ''}{isMatched ? ', matched' : ''}"
      onclick={() => isShut || play.send(at + 1)}
    >
      {#if face}<span class="face"><Picture shapes={TOKENS[face] ?? []} size={3.6} /></span>{:else}{at +
          1}{/if}
    </Key>
  {/each}
</div>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.5rem 0.35rem;
    width: min(100%, 23rem);
  }
  .many {
    grid-template-columns: repeat(6, minmax(0, 1fr));
    width: min(100%, 33rem);
  }
  .cards > :global(button) {
    min-width: 0;
    padding: 0.2rem;
    aspect-ratio: 1;
    font-size: 1.3rem;
  }
  .cards > :global(.back) {
    background:
      radial-gradient(circle, #e6d0ff 38%, transparent 40%),
      repeating-linear-gradient(45deg, #b78bff 0 0.4rem, #a273f5 0 0.8rem);
  }
  .face {
    display: flex;
    justify-content: center;
    animation: turn 0.25s;
  }
  @keyframes turn {
    from {
      scale: 0 1;
    }
  }
</style>
