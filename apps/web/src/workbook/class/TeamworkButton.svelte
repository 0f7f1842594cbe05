<script lang="ts">
  import type { Desk } from '../../classroom/teacher/desk.svelte.ts';
  import Button from '../../kit/Button.svelte';

  const { desk, tone = 'plain' }: { desk: Desk; tone?: 'plain' | 'primary' } = $props();
  const { teams, teamwork } = $derived(desk.shared);
</script>

{#if teams.length > 0}
  <Button tone={teamwork ? 'plain' : tone} onclick={() => desk.act({ type: 'teamwork', on: !teamwork })}>
    {teamwork ? 'End team work' : 'Start team work'}
  </Button>
{/if}
{#if desk.shared.exhibit}<Button onclick={() => desk.act({ type: 'exhibit', on: false })}>
    Stop projecting
  </Button>{/if}
