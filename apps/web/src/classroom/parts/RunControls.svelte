<!-- What a host can do about the activity under way. -->
<script lang="ts">
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import Square from '@lucide/svelte/icons/square';
  import Button from '../../kit/Button.svelte';
  import ConfirmButton from '../../kit/ConfirmButton.svelte';
  import type { Lesson } from '../lesson.svelte.ts';

  const { lesson }: { lesson: Lesson } = $props();
</script>

{#if lesson.running?.nextRoundAt}
  <Button tone="primary" onclick={() => lesson.act({ type: 'next-round' })}>
    <SkipForward /> Skip the break
  </Button>
{/if}
{#if lesson.running}
  <ConfirmButton
    question="End it now?"
    consequence="Every game stops as it stands, and counts as it stands."
    yes="Yes, end now"
    no="Keep going"
    onconfirm={() => lesson.act({ type: 'end' })}
  >
    <Square /> End now
  </ConfirmButton>
{/if}
