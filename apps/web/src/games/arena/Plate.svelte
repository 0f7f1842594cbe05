<!-- One robot's name and meters. -->
<script lang="ts">
  import { sideOf, TIMEOUTS_TO_LOSE, type Seat } from '@tiny-robots/games/arena/view';
  import { lookOf } from '../../art/looks.ts';
  import Stat from '../../art/Stat.svelte';
  import Meter from '../../kit/Meter.svelte';
  import { nameOf, type ArenaView } from './words.ts';

  const { view, seat, mine, away }: { view: ArenaView; seat: Seat; mine: boolean; away: boolean } = $props();
  const board = $derived(view.shared);
  const name = $derived(nameOf(view, seat));
  const robot = $derived(board.robots[seat]);
  const start = $derived(board.sides[sideOf(board, seat)]);
  const running = $derived(view.status === 'running');
  const tags = $derived(
    [
      mine && 'You',
      view.players[seat]?.bot && 'Bot',
      running && away && 'Away',
      running && robot.timeouts > 0 && `Missed ${robot.timeouts}/${TIMEOUTS_TO_LOSE}`,
      ...board.legs.map(({ winner }, leg) => winner === seat && `Won leg ${leg + 1}`),
    ].filter(Boolean),
  );
</script>

<div
  class={['plate', { active: running && board.phase !== 'break' && board.toMove === seat }]}
  style:--paint={lookOf(name).paint.main}
>
  <p>
    <b>{name}</b>
    {#each tags as tag (tag)}<span>{tag}</span>{/each}
  </p>
  {#each ['shield', 'energy'] as const as stat (stat)}
    <Meter label="{name}’s {stat}" value={robot[stat]} max={start[stat]} colour="var(--{stat})">
      {#snippet icon()}<Stat of={stat} />{/snippet}
    </Meter>
  {/each}
</div>

<style>
  .plate {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.14em;
    padding: 0.22em 0.35em 0.3em;
    border: 0.1em solid var(--line);
    border-radius: 0.55em;
    background: var(--panel);
    transition: box-shadow 0.3s;
  }
  .active {
    border-color: var(--paint);
    box-shadow:
      0 0 0 0.06em var(--ink),
      0 0 0.7em var(--paint);
  }
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1em 0.3em;
    font-size: 0.82em;
    line-height: 1.15;
  }
  b {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  span {
    padding: 0.05em 0.45em;
    border-radius: 1em;
    background: var(--paint);
    color: var(--ink);
    font-size: max(0.56em, 0.7rem);
    font-weight: 600;
  }
</style>
