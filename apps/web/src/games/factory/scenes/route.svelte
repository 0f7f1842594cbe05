<script lang="ts">
  import { letterOf, type RouteBoard } from '@tiny-robots/games/factory/view';
  import Key from '../parts/Key.svelte';
  import { getPlay, type SceneProps } from '../play.ts';

  const { board }: SceneProps<RouteBoard> = $props();
  const play = getPlay();
  let drawn = $state('A');
  const route = $derived(board.route ?? drawn);
  const towns = $derived(Array.from({ length: board.rows * board.cols }, (_, at) => letterOf(at)));
  const goal = $derived(towns.at(-1) ?? '');
  const showsBoth = $derived(play.view.shared.difficulty !== 'easy');
  const placeOf = (town = ''): [number, number] => [
    30 + 120 * (towns.indexOf(town) % board.cols),
    26 + 86 * Math.floor(towns.indexOf(town) / board.cols),
  ];
  const height = $derived(86 * board.rows - 34);
  const isTaken = (ends: string): boolean =>
    route.includes(ends) || route.includes([...ends].reverse().join(''));
  const roadTo = (town: string): RouteBoard['roads'][number] | undefined =>
    board.roads.find(({ ends }) => ends === [drawn.at(-1), town].sort().join(''));

  function visit(town: string): void {
    drawn = drawn.includes(town) ? drawn.slice(0, drawn.indexOf(town) + 1) : drawn + town;
  }
</script>

<p class="card ask">
  From A to {goal}: find the <b>{board.saves === 'minutes' ? 'quickest' : 'cheapest'}</b> way.
</p>
<div class="map">
  <svg
    viewBox="0 0 300 {height}"
    role="img"
    aria-label={board.roads
      .map((road) => `${[...road.ends].join(' to ')}: ${road[board.saves]} ${board.saves}`)
      .join('; ')}
  >
    {#each board.roads as { ends, minutes, coins } (ends)}
      {const [x1, y1] = $derived(placeOf(ends[0]))}
      {const [x2, y2] = $derived(placeOf(ends[1]))}
      {const labels = $derived(
        [`${minutes} min`, `$${coins}`].filter(
          (_label, at) => showsBoth || (at === 0) === (board.saves === 'minutes'),
        ),
      )}
      <line
        {x1}
        {y1}
        {x2}
        {y2}
        stroke={isTaken(ends) ? '#2f7fe0' : '#757ca8'}
        stroke-width={isTaken(ends) ? 18 : 11}
      />
      <line
        {x1}
        {y1}
        {x2}
        {y2}
        stroke="#fff"
        stroke-width="1.5"
        stroke-dasharray={isTaken(ends) ? undefined : 5}
      />
      <g transform="translate({(x1 + x2) / 2} {(y1 + y2) / 2})">
        <rect
          x="-23"
          y={-3 - 6.5 * labels.length}
          width="46"
          height={6 + 13 * labels.length}
          rx="6"
          fill="var(--paper)"
          stroke="var(--ink)"
        />
        {#each labels as label, at (at)}<text y={13 * at - 6.5 * (labels.length - 1)} font-size="12">
            {label}
          </text>{/each}
      </g>
    {/each}
  </svg>
  {#each towns as town (town)}
    <Key
      class={{ go: town === goal }}
      style="left: {placeOf(town)[0] / 3}%; top: {(100 * placeOf(town)[1]) / height}%"
      aria-pressed={route.includes(town)}
      disabled={!drawn.includes(town) && !roadTo(town)}
      onclick={() => visit(town)}
    >
      {town}
    </Key>
  {/each}
</div>
{#if !board.route}<Key class="go" text={drawn} disabled={!drawn.endsWith(goal)}>
    Drive {[...drawn].join('–')}
  </Key>{/if}

<style>
  .map {
    position: relative;
    width: min(100%, 23rem);
    border: 2px solid var(--ink);
    border-radius: 1rem;
    background: #b9e6a8;
  }
  svg {
    display: block;
  }
  .map > :global(button) {
    position: absolute;
    border-radius: 50% 50% 0.3rem 0.3rem;
    transform: translate(-50%, -50%);
  }
</style>
