<!-- Hides its children while the lesson is paused. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Message from '../../kit/Message.svelte';
  import type { Lesson } from '../lesson.svelte.ts';

  const { lesson, children }: { lesson: Lesson; children: Snippet } = $props();
  const { paused } = $derived(lesson.shared);
</script>

<p class="spoken" aria-live="assertive">{paused ? 'Paused.' : ''}</p>
{#if paused}
  <Message title={paused.by === 'teacher' ? 'Eyes up!' : 'Waiting for the network'} actions={nothing}>
    {paused.by === 'teacher' ? 'Look at your teacher.' : 'Much of the class has lost its connection.'}
    Every clock has stopped, and your game is safe.
  </Message>
{/if}
{#snippet nothing()}{/snippet}
<div style:display={paused ? 'none' : 'contents'}>{@render children()}</div>
