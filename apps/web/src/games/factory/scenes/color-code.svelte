<script lang="ts">
  import type { ColorCodeBoard } from '@tiny-robots/games/factory/view';
  import { BLUE, GREEN, PURPLE, RED, YELLOW } from '../../../art/shapes.ts';
  import { EMBLEMS } from '../art/emblems.ts';
  import Picture from '../art/Picture.svelte';
  import { ORANGE } from '../art/things.ts';
  import Key from '../parts/Key.svelte';
  import { getPlay, type SceneProps } from '../play.ts';

  const COLOURS: Record<string, [name: string, paint: string]> = {
    R: ['red', RED],
    G: ['green', GREEN],
    B: ['blue', BLUE],
    Y: ['yellow', YELLOW],
    P: ['purple', PURPLE],
    O: ['orange', ORANGE],
  };

  const { board }: SceneProps<ColorCodeBoard> = $props();
  const play = getPlay();
  const made = $derived(board.guesses.length);
  let row = $state('');

  $effect(() => {
    if (made > 0) row = '';
  });
</script>

{#snippet pegs(letters: string)}
  <span class="pegs">
    {#each letters.padEnd(board.length, '?') as letter, at (at)}<b
        class="peg"
        style:background={COLOURS[letter]?.[1]}
      >
        {letter}
      </b>{/each}
  </span>
{/snippet}

{#if made < 3}<Picture shapes={EMBLEMS['color-code']} size={5} />{/if}
<p class="small">Exact: right colour, right place. Near: right colour, wrong place.</p>
<ol class={['card', { grand: made < 6 }]} aria-label="Guesses">
  {#each board.guesses as guess, at (at)}
    <li>{@render pegs(guess.row)} <span><b>{guess.exact}</b> exact, <b>{guess.near}</b> near</span></li>
  {/each}
  <li class="go">
    {@render pegs(board.code ?? row)} <b>{board.code ? 'The code' : `Try ${made + 1} of ${board.tries}`}</b>
  </li>
</ol>
{#if play.open}
  <div class="line">
    {#each board.palette as letter (letter)}
      <Key
        class="ask"
        style="background: {COLOURS[letter]?.[1]}; border-radius: 50%"
        aria-label={COLOURS[letter]?.[0]}
        onclick={() => (row = (row + letter).slice(0, board.length))}
      >
        {letter}
      </Key>
    {/each}
  </div>
  <div class="line">
    <Key onclick={() => (row = row.slice(0, -1))}>Undo</Key>
    <Key class="go" text={row} disabled={row.length < board.length}>Guess</Key>
  </div>
{/if}

<style>
  ol {
    width: 22rem;
    padding: 0.3rem;
  }
  li,
  .pegs {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.15rem;
  }
  li {
    padding: 0.1rem 0.3rem;
    border-radius: 0.5rem;
  }
  li.go {
    padding-block: 0.4rem;
    background: #ffe9ad;
  }
  .peg {
    display: grid;
    place-content: center;
    width: 1.9rem;
    aspect-ratio: 1;
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: #fff;
  }
</style>
