<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '../kit/Button.svelte';
  import Message from '../kit/Message.svelte';
  import ReplayView from '../replay/ReplayView.svelte';
  import { formatOf, neverBegan } from '../room/outcome.ts';
  import { Room } from '../room/room.svelte.ts';
  import RoomGate from '../room/RoomGate.svelte';

  const { id }: { id: string } = $props();
  const room = untrack(() => new Room(id, null, true));
</script>

<RoomGate {room}>
  {#snippet children(snapshot, screens)}
    {#if snapshot.status !== 'finished' && formatOf(screens, snapshot.view) !== 'endless'}
      <Message title="This match is not over">
        The replay and its review open here when it ends.
        {#snippet actions()}<Button tone="primary" href="/watch/{id}">Watch it live</Button>{/snippet}
      </Message>
    {:else if neverBegan(snapshot)}
      <Message title="Nothing to replay">{screens.ending(snapshot.view)}</Message>
    {:else}
      <ReplayView {room} {snapshot} {screens} />
    {/if}
  {/snippet}
</RoomGate>
