<script lang="ts">
  import { squareName, type TreasureBoard } from '@tiny-robots/games/factory/view';
  import { cellAt, isSameCell } from '@tiny-robots/games/grid/view';
  import { GREEN, YELLOW, type Shape } from '../../../art/shapes.ts';
  import { EMBLEMS } from '../art/emblems.ts';
  import Picture from '../art/Picture.svelte';
  import { WOOD } from '../art/things.ts';
  import { arrowFocus } from '../parts/arrow-focus.ts';
  import Key from '../parts/Key.svelte';
  import { getPlay, type SceneProps } from '../play.ts';

  const POINTS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];
  const PALM: Shape[] = [
    ['M44 92q10-24 6-54', WOOD, 7],
    [
      'M50 36Q24 14 6 44q24-12 44-8-8-30-28-28 26-6 28 28Q56 2 82 10 60 14 50 36q30-18 44 12-22-14-44-12z',
      GREEN,
    ],
  ];

  const { board }: SceneProps<TreasureBoard> = $props();
  const play = getPlay();
  const size = $derived({ rows: board.side, cols: board.side });
</script>

<div class="line">
  <Picture shapes={PALM} size={2.6} />
  <p class="card">
    <b>Digs left: {board.digsLeft}.</b>
    <span class="small">
      {play.view.shared.difficulty === 'easy'
        ? 'Arrows point the way.'
        : 'Numbers count steps across plus steps up or down.'}
    </span>
  </p>
</div>
<div class="island" {@attach arrowFocus} style:--side={board.side}>
  {#each { length: board.side ** 2 }, at (at)}
    {const cell = $derived(cellAt(size, at))}
    {const name = $derived(squareName(cell))}
    {const clue = $derived(board.holes.find((hole) => isSameCell(hole, cell))?.clue)}
    {const isChest = $derived(board.chest !== null && isSameCell(board.chest, cell))}
    <Key
      class={{ dug: clue !== undefined }}
      aria-disabled={clue !== undefined}
      onclick={() => clue === undefined && play.send(name)}
      data-first
      aria-label="{name}{isChest ? ': the chest' : clue ? `: ${clue}` : ''}"
    >
      {#if isChest}<Picture shapes={EMBLEMS.treasure} size={2.6} />
      {:else if typeof clue === 'string'}
        <div style:rotate="{45 * POINTS.indexOf(clue)}deg">
          <Picture shapes={[['M50 6l34 44H62v42H38V50H16z', YELLOW]]} size={2.2} />
        </div>
      {:else}<span class={clue ? 'ask' : 'small'}>{clue ?? name}</span>{/if}
    </Key>
  {/each}
</div>

<style>
  .island {
    display: grid;
    grid-template-columns: repeat(var(--side), minmax(0, 1fr));
    gap: 0.15rem;
    width: min(100%, 25rem);
    padding: 0.8rem;
    border: 3px solid var(--ink);
    border-radius: 2.2rem 1.2rem 2.6rem 1.4rem;
    background: #e9c476;
    box-shadow: 0 0 0 0.4rem #fff9;
  }
  .island > :global(button) {
    display: grid;
    place-items: center;
    min-width: 0;
    min-height: 0;
    padding: 0;
    aspect-ratio: 1;
    border: 1px dashed #8a5a1c;
    background: #fbe7b2;
    box-shadow: none;
  }
  .island > :global(.dug) {
    border-radius: 50%;
    background: #6b4226;
    color: var(--paper);
  }
</style>
