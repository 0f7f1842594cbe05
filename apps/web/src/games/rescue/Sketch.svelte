<!-- A level to draw on: click or drag, or use the arrows and Space. -->
<script lang="ts">
  import { ahead, cellAt, indexOf, isOn, type Cell } from '@tiny-robots/games/grid/view';
  import { terrainOf, TILES, type Level } from '@tiny-robots/games/rescue/view';
  import { ARROW_KEYS } from '../grid/keys.ts';
  import Floor from './Floor.svelte';
  import TileArt from './TileArt.svelte';

  const NAMES = Object.fromEntries(Object.entries(TILES).map(([name, tile]) => [tile, name]));

  const { level, onpaint }: { level: Level; onpaint: (cell: Cell) => void } = $props();
  const size = $derived(terrainOf(level));
  let focused = $state(0);

  function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }, from: Cell): void {
    const way = ARROW_KEYS[event.key];
    if (!way) return;
    event.preventDefault();
    if (!isOn(size, ahead(from, way))) return;
    event.currentTarget.parentElement?.querySelectorAll('button')[indexOf(size, ahead(from, way))]?.focus();
  }

  function beginStroke(event: PointerEvent & { currentTarget: HTMLElement }, cell: Cell): void {
    // A finger would otherwise stay with the first cell that it touched.
    event.currentTarget.releasePointerCapture(event.pointerId);
    if (event.button === 0) onpaint(cell);
  }
</script>

<Floor {size}>
  {#each level.map.join('') as tile, index (index)}
    {const cell = $derived(cellAt(size, index))}
    <button
      type="button"
      aria-label="Row {cell.row}, column {cell.col}: {NAMES[tile]}"
      tabindex={index === Math.min(focused, size.rows * size.cols - 1) ? 0 : -1}
      onfocus={() => (focused = index)}
      onkeydown={(event) => moveFocus(event, cell)}
      onclick={() => onpaint(cell)}
      onpointerdown={(event) => beginStroke(event, cell)}
      onpointerenter={({ buttons }) => buttons === 1 && onpaint(cell)}
    >
      <TileArt {tile} />
    </button>
  {/each}
</Floor>

<style>
  button {
    padding: 0;
    border: 0;
    background: none;
    cursor: cell;
    touch-action: none;
  }
  button > :global(*) {
    pointer-events: none;
  }
  button:hover,
  button:focus-visible {
    z-index: 1;
    outline: 3px solid #5430c4;
    outline-offset: -2px;
  }
</style>
