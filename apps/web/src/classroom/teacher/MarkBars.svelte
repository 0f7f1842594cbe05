<!-- Marks as a table with a bar in each row, and a link to every game behind them. -->
<script lang="ts">
  import type { Mark } from '@tiny-robots/classroom/view';
  import Scroller from '../parts/Scroller.svelte';
  import { markText } from '../words.ts';
  import { roomPath } from './places.ts';

  interface Props {
    subject: string;
    /** `best` is the score that fills the bar. */
    rows: { key: number; label: string; note?: string; mark: Mark | undefined; best: number }[];
  }

  const { subject, rows }: Props = $props();
</script>

<Scroller label="Marks">
  <table class="ledger">
    <thead><tr><th>{subject}</th><th class="marks">Mark</th><th>Replays</th></tr></thead>
    <tbody>
      {#each rows as { key, label, note, mark, best } (key)}
        <tr>
          <th scope="row">
            {label}
            {#if note}<br /><small class="muted">{note}</small>{/if}
          </th>
          <td>
            {#if mark}
              {markText(mark)}
              <div class="bar" style:--share="{(100 * Math.max(0, mark.score)) / (best || 1)}%"></div>
            {:else}
              <span class="spoken">Absent</span>
            {/if}
          </td>
          <td>
            {#each mark?.rooms ?? [] as room, index (room)}
              <a href={roomPath(room)} aria-label="Game {index + 1} of {label}">Game&nbsp;{index + 1}</a>
            {/each}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</Scroller>

<style>
  .marks {
    width: 42%;
  }
  .bar {
    height: 0.6rem;
    border-radius: 0.3rem;
    background: linear-gradient(90deg, var(--link) var(--share), var(--raised) 0);
  }
  a {
    display: inline-block;
    padding: 0.15rem 0.6rem 0.15rem 0;
  }
</style>
