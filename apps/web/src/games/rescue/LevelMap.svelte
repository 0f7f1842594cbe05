<script lang="ts">
  import { isSameCell, type Cell } from '@tiny-robots/games/grid/view';
  import { placeOf, terrainOf, TILES, type Level } from '@tiny-robots/games/rescue/view';
  import Robot from '../../art/Robot.svelte';
  import Floor from './Floor.svelte';
  import TileArt from './TileArt.svelte';

  interface Props {
    level: Level;
    robots: (Cell & { name: string; isFaint?: boolean })[];
    trail?: Cell[];
  }

  const { level, robots, trail = [] }: Props = $props();
  const person = $derived(placeOf(level, TILES.person));
</script>

<Floor size={terrainOf(level)}>
  {#each level.map.join('') as tile, index (index)}
    <div>
      {#if tile !== TILES.robot}<TileArt {tile} />{/if}
    </div>
  {/each}
  {#each trail as { row, col }, step (step)}<i style:--row={row} style:--col={col}></i>{/each}
  {#each robots as robot, seat (seat)}
    {const hasArrived = $derived(isSameCell(robot, person))}
    <div
      class={['robot', { faint: robot.isFaint, hasArrived }]}
      style:--row={robot.row}
      style:--col={robot.col}
    >
      <Robot name={robot.name} mood={hasArrived ? 'happy' : 'idle'} headOnly={level.map.length > 7} />
    </div>
  {/each}
</Floor>

<style>
  .robot,
  i {
    position: absolute;
    width: var(--cell);
    height: var(--cell);
    translate: calc(100% * var(--col)) calc(100% * var(--row));
  }
  i {
    border-radius: 50%;
    background: #5430c4;
    opacity: 0.35;
    scale: 0.2;
  }
  .robot {
    z-index: 2;
    display: grid;
    align-content: center;
    padding-inline: calc(var(--cell) * 0.05);
    transition: translate 0.14s;
  }
  .faint {
    z-index: 1;
    opacity: 0.5;
  }
  .hasArrived {
    transform: translate(-30%, 8%) scale(0.8);
  }
</style>
