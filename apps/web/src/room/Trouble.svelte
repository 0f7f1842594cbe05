<!-- Why the player's last action, or any action, is not going through. -->
<script lang="ts">
  import { client } from '../app/server.ts';
  import Notice from '../kit/Notice.svelte';
  import type { Room } from './room.svelte.ts';

  const { room }: { room: Room } = $props();
  const { status } = client;
</script>

{#if $status === 'offline'}
  <Notice alert>Connection lost. Reconnecting… {room.keys ? 'Your seat is safe.' : ''}</Notice>
{:else if room.task.refusal}
  <Notice alert>
    {room.task.refusal.code === 'stale' ? 'The match moved on before that arrived.' : room.task.message}
  </Notice>
{/if}
