<!-- A hedge maze from above. Whatever is drawn inside it has squares of 100. -->
<script lang="ts">
  import type { Floor } from '@tiny-robots/games/factory/view';
  import { ahead, FACINGS, isSameCell, type Cell } from '@tiny-robots/games/grid/view';
  import { DIRECTIONS } from '@tiny-robots/games/rescue/view';
  import type { Snippet } from 'svelte';
  import Robot from '../../../art/Robot.svelte';
  import Shapes from '../../../art/Shapes.svelte';
  import { FLAG } from '../art/things.ts';
  import { getPlay } from '../play.ts';

  interface Props {
    floor: Floor;
    at: Cell;
    trail?: readonly Cell[];
    /** Clockwise from the north, if the robot faces any way. */
    degrees?: number;
    oncell?: (cell: Cell) => void;
    children?: Snippet;
  }

  const PAINTS: Record<string, string> = { '#': '#3f9d5b', '?': '#3a3166' };

  const { floor, at, trail = [], degrees, oncell, children }: Props = $props();
  const { map, goal } = $derived(floor);
  const play = getPlay();
  const place = ({ row, col }: Cell): string => `row ${row + 1}, column ${col + 1}`;
  const ways = $derived(
    FACINGS.filter((way) => map[ahead(at, way).row]?.[ahead(at, way).col] === '.').map(
      (way) => DIRECTIONS[way],
    ),
  );

  function point(event: PointerEvent & { currentTarget: SVGElement }): void {
    if (event.buttons !== 1 || !play.open) return;
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const [row, col] = [event.clientY - top, event.clientX - left].map((offset) =>
      Math.floor((offset / width) * map.length),
    );
    if (row !== undefined && col !== undefined && !isSameCell({ row, col }, at)) oncell?.({ row, col });
  }
</script>

<svg
  viewBox="0 0 {map.length * 100} {map.length * 100}"
  class={{ draws: oncell }}
  aria-hidden="true"
  onpointerdown={point}
  onpointermove={point}
>
  {#each map as line, row (row)}
    {#each line as tile, col (col)}
      <rect
        x={col * 100}
        y={row * 100}
        width="101"
        height="101"
        fill={tile === '?' ? PAINTS[tile] : (row + col) % 2 ? '#f6e7c1' : '#fff5dc'}
      />
      {#if tile === '#'}
        <rect
          x={col * 100 + 3}
          y={row * 100 + 3}
          width="94"
          height="94"
          rx="20"
          fill={PAINTS[tile]}
          stroke="var(--ink)"
          stroke-width="5"
        />
        <path
          d="M{col * 100 + 22} {row * 100 + 40}q10-16 20 0m14 26q10-16 20 0"
          fill="none"
          stroke="#9be3a5"
          stroke-width="6"
          stroke-linecap="round"
        />
      {/if}
    {/each}
  {/each}
  <polyline points={trail.map(({ row, col }) => `${col * 100 + 50},${row * 100 + 50}`).join(' ')} />
  <g transform="translate({goal.col * 100} {goal.row * 100})"><Shapes shapes={FLAG} outline={4} /></g>
  {@render children?.()}
  <g class="robot" style:translate="{at.col * 100}px {at.row * 100}px">
    {#if degrees !== undefined}
      <g class="nose" style:rotate="{degrees}deg">
        <Shapes shapes={[['M50-14L88 28a44 44 0 1 1-76 0z', 'var(--energy)']]} outline={4} />
      </g>
    {/if}
    <svg
      x={degrees === undefined ? 0 : 12}
      y={degrees === undefined ? 0 : 12}
      width={degrees === undefined ? 100 : 76}
      height={degrees === undefined ? 100 : 76}
    >
      <Robot name={play.name} headOnly />
    </svg>
  </g>
</svg>
<p class="spoken" aria-live="polite">
  The robot is at {place(at)}, and can go {ways.join(', ')}. The flag is at {place(goal)}.
</p>
<ol class="spoken" aria-label="Map">
  {#each map as line, row (row)}
    <li>{[...line].map((tile) => (tile === '#' ? 'wall' : tile === '?' ? 'dark' : 'open')).join(', ')}</li>
  {/each}
</ol>

<style>
  svg[aria-hidden] {
    width: min(100%, 24rem, 52dvh);
    border: 3px solid var(--ink);
    border-radius: 0.5rem;
  }
  .draws {
    cursor: pointer;
    touch-action: none;
  }
  polyline {
    fill: none;
    stroke: #2f7fe0;
    stroke-width: 22;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .robot,
  .nose {
    transform-origin: 50px 50px;
    transition:
      translate 0.15s,
      rotate 0.15s;
  }
</style>
