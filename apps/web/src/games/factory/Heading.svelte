<script lang="ts">
  import { roundsWon, type FactoryTypes, type Listing } from '@tiny-robots/games/factory/view';
  import type { View } from '@tiny-robots/protocol';
  import Clock from '../../kit/Clock.svelte';
  import Tally from '../grid/Tally.svelte';
  import { EMBLEMS } from './art/emblems.ts';
  import Picture from './art/Picture.svelte';

  interface Props {
    listing: Listing;
    view: View<FactoryTypes>;
    seat: number | null;
    round: number;
    secondsLeft: number | null;
  }

  const { listing, view, seat, round, secondsLeft }: Props = $props();
  const run = $derived(view.shared);
</script>

<div class="heading">
  <div class="about">
    <Picture shapes={EMBLEMS[listing.id]} size={3} />
    <div>
      <h2>{listing.title}</h2>
      <p class="muted">{listing.summary}</p>
    </div>
  </div>
  <div class="row">
    {#if run.rounds !== null && run.rounds > 1}
      <div
        class="marks"
        role="img"
        aria-label="Round {round} of {run.rounds}. {roundsWon(run)} right, {run.needed} needed."
      >
        {#each { length: run.rounds }, at (at)}
          {const mark = $derived(run.marks[at])}
          <span class={{ won: mark, lost: mark === false, now: at + 1 === round }}>
            {mark ? '✓' : mark === false ? '×' : at + 1}
          </span>
        {/each}
      </div>
    {/if}
    {#if view.players.length === 1}<Tally value={run.scores[seat ?? 0] ?? 0} label="points" />{/if}
    {#if run.seconds !== null && view.status === 'running'}<Clock
        seconds={secondsLeft ?? run.seconds}
        total={run.seconds}
      />{/if}
  </div>
</div>

<style>
  .heading,
  .about,
  .marks {
    display: flex;
    align-items: center;
    gap: 0.3rem 0.7rem;
  }
  .heading {
    flex-wrap: wrap;
  }
  .about {
    flex: 99 1 20rem;
  }
  .row {
    flex: 1 1 auto;
    justify-content: space-between;
  }
  p {
    font-size: 0.9rem;
    line-height: 1.15;
  }
  .marks {
    gap: 0.1rem;
  }
  span {
    display: grid;
    place-content: center;
    width: clamp(1.05rem, 3vw, 1.5rem);
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--raised);
    font-size: 0.75rem;
    font-weight: 600;
    line-height: 1;
  }
  .now {
    box-shadow: inset 0 0 0 2px var(--text);
  }
  .won,
  .lost {
    background: var(--mint);
    color: var(--ink);
  }
  .lost {
    background: var(--impact);
  }
</style>
