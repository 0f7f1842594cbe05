<!-- Where the activity stands, and for how long. -->
<script lang="ts">
  import type { Lesson } from '../lesson.svelte.ts';
  import { stageOf } from '../words.ts';
  import Countdown from './Countdown.svelte';

  const { lesson }: { lesson: Lesson } = $props();
  const { activity } = $derived(lesson.shared);
</script>

{#if activity}
  <p>{stageOf(activity)} <Countdown {lesson} until={activity.nextRoundAt ?? activity.endsAt} /></p>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.4em;
    font-weight: 500;
  }
</style>
