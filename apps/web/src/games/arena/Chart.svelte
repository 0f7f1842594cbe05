<script lang="ts">
  import type { Frame } from '@tiny-robots/client';
  import type { ArenaTypes, Seat } from '@tiny-robots/games/arena/view';
  import Stat from '../../art/Stat.svelte';

  const { frames, position }: { frames: Frame<ArenaTypes>[]; position: number } = $props();

  const SEATS = [0, 1] as const;
  const PLOT = { left: 22, width: 212, top: 7, height: 56 };
  const names = $derived(frames[0]?.view.players.map(({ name }) => name) ?? []);
  const x = (index: number): number => PLOT.left + (PLOT.width * index) / Math.max(1, frames.length - 1);
</script>

{#snippet chart(stat: 'shield' | 'energy', title: string)}
  {const values = (seat: Seat): number[] => frames.map(({ view }) => view.shared.robots[seat][stat])}
  {const max = $derived(Math.max(...SEATS.flatMap(values)))}
  {const y = (value: number): number => PLOT.top + PLOT.height * (1 - value / max)}
  {const summary = $derived(
    SEATS.map((seat) => `${names[seat]} from ${values(seat)[0]} to ${values(seat).at(-1)}`),
  )}
  <figure>
    <figcaption><Stat of={stat} /> {title}</figcaption>
    <svg viewBox="0 0 240 70" role="img" aria-label="{title} by turn: {summary.join('; ')}">
      {#each [0, max] as level (level)}
        <path class="grid" d="M{PLOT.left} {y(level)}h{PLOT.width}" />
        <text x={PLOT.left - 6} y={y(level) + 4}>{level}</text>
      {/each}
      <path class="grid cursor" d="M{x(position)} 0v70" />
      {#each SEATS as seat (seat)}
        <g class="seat-{seat}">
          <polyline
            points={values(seat)
              .map((value, index) => `${x(index)},${y(value)}`)
              .join(' ')}
          />
          <circle cx={x(position)} cy={y(values(seat)[position] ?? 0)} r="3.5" />
        </g>
      {/each}
    </svg>
  </figure>
{/snippet}

<ul class="row">
  {#each SEATS as seat (seat)}
    <li>
      <svg class="key seat-{seat}" viewBox="0 0 24 6" aria-hidden="true"><polyline points="0,3 24,3" /></svg>
      {names[seat]}
    </li>
  {/each}
</ul>
{@render chart('shield', 'Shield')}
{@render chart('energy', 'Energy')}

<style>
  svg {
    display: block;
  }
  .key {
    display: inline;
    width: 1.5rem;
    vertical-align: middle;
  }
  li {
    overflow-wrap: anywhere;
  }
  figcaption {
    font-weight: 500;
  }
  .grid {
    stroke: var(--line);
  }
  .cursor {
    stroke: var(--edge);
  }
  text {
    fill: var(--muted);
    font-size: 11px;
    text-anchor: end;
  }
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  circle {
    fill: currentColor;
  }
  .seat-0 {
    color: light-dark(#b45f00, var(--energy));
  }
  .seat-1 {
    color: light-dark(#6236d6, var(--combo));
    stroke-dasharray: 5 3;
  }
</style>
