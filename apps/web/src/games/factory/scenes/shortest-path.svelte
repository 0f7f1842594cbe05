<script lang="ts">
  import type { ShortestPathBoard } from '@tiny-robots/games/factory/view';
  import { ahead, FACINGS, isSameCell, turned, type Cell, type Facing } from '@tiny-robots/games/grid/view';
  import { LETTERS } from '@tiny-robots/games/rescue/view';
  import Arrows from '../parts/Arrows.svelte';
  import FloorMap from '../parts/FloorMap.svelte';
  import Key from '../parts/Key.svelte';
  import type { SceneProps } from '../play.ts';

  const { board }: SceneProps<ShortestPathBoard> = $props();
  let drawn = $state<Facing[]>([]);
  const route = $derived(board.route ?? drawn);
  const trail = $derived(
    route.reduce((cells, way) => [...cells, ahead(cells.at(-1) as Cell, way)], [board.start]),
  );
  const at = $derived(trail.at(-1) as Cell);

  /** A step back rubs the last one out. */
  function step(way: Facing | undefined): void {
    if (!way) return;
    const { row, col } = ahead(at, way);
    if (drawn.at(-1) === turned(way, 2)) drawn.pop();
    else if (board.map[row]?.[col] === '.') drawn.push(way);
  }
</script>

<FloorMap
  floor={board}
  {at}
  {trail}
  oncell={(cell) => step(FACINGS.find((way) => isSameCell(ahead(at, way), cell)))}
/>
{#if !board.route}
  <Arrows onstep={step} />
  <div class="line">
    <Key onclick={() => (drawn = [])}>Start again</Key>
    <Key class="go" text={drawn.map((way) => LETTERS[way]).join('')} disabled={!isSameCell(at, board.goal)}>
      {isSameCell(at, board.goal) ? 'Check' : 'So far:'}
      {drawn.length} steps
    </Key>
  </div>
{/if}
