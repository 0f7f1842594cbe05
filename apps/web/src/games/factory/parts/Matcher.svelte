<!-- Two columns: pick one thing from each, in either order. -->
<script lang="ts" generics="Thing">
  import { letterOf, type Matching } from '@tiny-robots/games/factory/view';
  import type { Snippet } from 'svelte';
  import { getPlay } from '../play.ts';
  import Key from './Key.svelte';
  import Lives from './Lives.svelte';

  const { board, children }: { board: Matching<Thing>; children: Snippet<[Thing]> } = $props();
  const play = getPlay();
  let thing = $state<number | null>(null);
  let meaning = $state<number | null>(null);

  function pick(left: number | null, right: number | null): void {
    [thing, meaning] = left === null || right === null ? [left, right] : [null, null];
    if (left !== null && right !== null) play.send(`${left + 1}${letterOf(right)}`);
  }
</script>

<div class="pile matcher">
  <Lives count={board.lives} />
  <div class="columns" style:--rows={board.things.length}>
    {#each board.things as item, at (at)}
      {const partner = $derived(board.partners[at] ?? null)}
      <Key
        class={{ right: partner !== null }}
        disabled={partner !== null}
        aria-pressed={thing === at}
        data-first
        onclick={() => pick(thing === at ? null : at, meaning)}
      >
        <span class="tag">{at + 1}{partner === null ? '' : letterOf(partner)}</span>
        {@render children(item)}
      </Key>
    {/each}
    {#each board.meanings as text, at (at)}
      {const owner = $derived(board.partners.indexOf(at))}
      <Key
        class={{ right: owner >= 0 }}
        disabled={owner >= 0}
        aria-pressed={meaning === at}
        onclick={() => pick(thing, meaning === at ? null : at)}
      >
        <span class="tag">{owner < 0 ? '' : owner + 1}{letterOf(at)}</span>
        {text}
      </Key>
    {/each}
  </div>
</div>

<style>
  .matcher {
    width: min(100%, 32rem);
  }
  .columns {
    display: grid;
    grid: repeat(var(--rows), 1fr) / auto 1fr;
    grid-auto-flow: column;
    gap: 0.6rem clamp(0.6rem, 3vw, 2rem);
    width: 100%;
  }
  .columns > :global(button) {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-height: 3.2rem;
    padding: 0.3rem 0.45rem;
    font-size: clamp(0.9rem, 2vw, 1.15rem);
    text-align: left;
  }
  .tag {
    flex: none;
    min-width: 1.4em;
    padding: 0.2em;
    border-radius: 0.7em;
    background: var(--ink);
    color: var(--paper);
    font-size: 0.85rem;
    text-align: center;
  }
</style>
