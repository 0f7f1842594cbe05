<script lang="ts">
  import { CAMPAIGN_STAGES, isRace, type RescueTypes } from '@tiny-robots/games/rescue/view';
  import type { View } from '@tiny-robots/protocol';
  import { createRoom } from '../../app/entering.ts';
  import { Task } from '../../app/task.svelte.ts';
  import Button from '../../kit/Button.svelte';
  import Notice from '../../kit/Notice.svelte';
  import { keepStars, starsOf } from './campaign.ts';
  import Stars from './Stars.svelte';

  const { view, seat }: { view: View<RescueTypes>; seat: number } = $props();
  const stars = $derived(starsOf(view.shared, seat));
  const stage = $derived(isRace(view.shared) ? null : view.shared.stage);
  const task = new Task();

  $effect(() => {
    if (stage !== null) keepStars(stage, stars);
  });
</script>

{#if stars > 0}<span><Stars count={stars} /></span>{/if}
{#if stars > 0 && stage !== null && stage < CAMPAIGN_STAGES}
  <Button
    tone="primary"
    large
    aria-disabled={task.busy}
    onclick={() => task.run(() => createRoom('rescue', { stage: stage + 1 }, view.players[seat]?.name ?? ''))}
  >
    Next level
  </Button>
{/if}
<Button href="/rescue">All levels</Button>
{#if task.refusal}<Notice alert>{task.message}</Notice>{/if}

<style>
  span {
    display: flex;
    font-size: 1.7rem;
  }
</style>
