<script lang="ts">
  import type { ActivityRecord, Pupil } from '@tiny-robots/classroom/view';
  import { counted } from '../../kit/counted.ts';
  import { figure } from '../words.ts';
  import { scoresIn, spreadOf } from './figures.ts';
  import MarkBars from './MarkBars.svelte';

  const { activity, pupils }: { activity: ActivityRecord; pupils: Pupil[] } = $props();
  const { scores, best, mean } = $derived(scoresIn(activity.id, pupils));
  const spread = $derived(spreadOf(scores));
  const tallest = $derived(Math.max(...spread.map(({ count }) => count)));
  const rows = $derived(
    pupils
      .map(({ seat, card, student }) => ({
        key: seat,
        label: card.name,
        mark: student.marks[activity.id],
        best,
      }))
      .sort(
        ({ mark: first }, { mark: second }) =>
          (second?.score ?? -1) - (first?.score ?? -1) || (first?.rank ?? 0) - (second?.rank ?? 0),
      ),
  );
</script>

<p class="row">
  <span class="chip">{new Date(activity.date).toLocaleDateString([], { dateStyle: 'medium' })}</span>
  <span class="chip">{scores.length} of {pupils.length} took part</span>
  {#if scores.length > 0}<span class="chip">Average {figure(mean)}</span><span class="chip">
      Best {best}
    </span>{/if}
</p>
{#if scores.length > 0}
  <figure
    role="img"
    aria-label="Students by points. {spread
      .map(({ label, count }) => `${label}: ${counted(count, 'student')}`)
      .join('; ')}"
  >
    <div class="chart">
      {#each spread as { label, count } (label)}
        <div><b>{count}</b><i style:height="{(6 * count) / tallest}rem"></i><small>{label}</small></div>
      {/each}
    </div>
    <p class="muted">How many students got each number of points</p>
  </figure>
{/if}
<MarkBars subject="Student" {rows} />

<style>
  figure {
    text-align: center;
  }
  .chart {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.25rem;
  }
  .chart div {
    display: grid;
    flex: 0 1 4rem;
    min-width: 0;
  }
  i {
    border-radius: 0.4rem 0.4rem 0 0;
    background: var(--link);
  }
</style>
