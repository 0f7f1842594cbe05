<script lang="ts">
  import { seatToMove, type DinosaursTypes } from '@tiny-robots/games/dinosaurs/view';
  import type { View } from '@tiny-robots/protocol';
  import type { Snippet } from 'svelte';
  import Dinosaur from '../../art/Dinosaur.svelte';
  import Clock from '../../kit/Clock.svelte';
  import Leaders from '../grid/Leaders.svelte';
  import Tally from '../grid/Tally.svelte';

  interface Props {
    view: View<DinosaursTypes>;
    seat: number | null;
    secondsLeft: number | null;
    children: Snippet;
  }

  const { view, seat, secondsLeft, children }: Props = $props();
  const { dinosaursLeft, scores, seconds, versus } = $derived(view.shared);
  const running = $derived(view.status === 'running');
  const places = $derived(view.players.map(({ name }, of) => ({ seat: of, name, figure: scores[of] ?? 0 })));
</script>

<div class="row">
  <Tally value={dinosaursLeft} label="{dinosaursLeft === 1 ? 'dinosaur' : 'dinosaurs'} left">
    <Dinosaur />
  </Tally>
  {#if versus && running}<Tally
      value={Math.ceil((versus.turns - view.turn + 1) / 2)}
      label="rounds left"
    />{/if}
  {#if secondsLeft !== null && seconds !== null}<Clock seconds={secondsLeft} total={seconds} />{/if}
  {@render children()}
  {#if versus}
    <Leaders {places} {seat} toMove={running ? seatToMove(view.turn) : null} />
  {:else if places.length > 1}
    <Leaders places={places.toSorted((first, second) => second.figure - first.figure)} {seat} />
  {/if}
</div>

<style>
  .row {
    gap: 0.3rem 1rem;
  }
</style>
