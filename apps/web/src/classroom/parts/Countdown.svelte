<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import type { Lesson } from '../lesson.svelte.ts';

  const { lesson, until }: { lesson: Lesson; until: number | null | undefined } = $props();
  const seconds = $derived(until ? lesson.secondsUntil(until) : null);
</script>

{#if seconds !== null}
  <span class="chip" role="timer" aria-label="Time left">
    <Timer />{Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
  </span>
{/if}
