<script lang="ts">
  import Film from '@lucide/svelte/icons/film';
  import type { Activity } from '@tiny-robots/classroom/view';
  import Button from '../../kit/Button.svelte';
  import Notice from '../../kit/Notice.svelte';
  import Leaders from '../parts/Leaders.svelte';
  import Progress from '../parts/Progress.svelte';
  import RunControls from '../parts/RunControls.svelte';
  import type { Desk } from './desk.svelte.ts';

  const { desk, activity }: { desk: Desk; activity: Activity } = $props();
  const playing = $derived(desk.members.filter(({ student }) => student.doing === 'playing').length);
  const realNames = $derived(new Map(desk.pupils.map(({ robot, card }) => [robot, card.name])));
</script>

<section class="panel stack" aria-label="Now">
  <h2>{activity.title}</h2>
  <div class="spread">
    <Progress lesson={desk} />
    {#if playing > 0}<p class="muted">{playing} still playing</p>{/if}
  </div>
  {#if activity.problem}<Notice alert>It could not go on. {activity.problem}</Notice>{/if}
  {#if activity.leaders.length > 0}<Leaders leaders={activity.leaders} {realNames} />{/if}
  {#if desk.running}
    <div class="row"><RunControls lesson={desk} /></div>
  {:else if activity.final}
    <Button onclick={() => desk.act({ type: 'spotlight', room: activity.final })}>
      <Film /> Replay the final on the projector
    </Button>
  {/if}
</section>

<style>
  section {
    gap: 0.6rem;
    border-color: var(--shield);
  }
</style>
