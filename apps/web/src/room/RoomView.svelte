<!-- A room from its first seat to its rematch, for a player or a spectator. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { router } from '../app/router.svelte.ts';
  import { sitInTab, type SeatKeys } from '../app/seats.ts';
  import Button from '../kit/Button.svelte';
  import Message from '../kit/Message.svelte';
  import Gathering from './Gathering.svelte';
  import Match from './Match.svelte';
  import { formatOf, neverBegan } from './outcome.ts';
  import { Room } from './room.svelte.ts';
  import RoomGate from './RoomGate.svelte';
  import WaitingRoom from './WaitingRoom.svelte';

  interface Props {
    id: string;
    keys?: SeatKeys | null;
    /** Takes the place of going to the rematch's page. */
    onnext?: (room: string) => void;
    /** Called when the room has ended or gone. */
    onover?: () => void;
  }

  const { id, keys = null, onnext, onover }: Props = $props();
  const room = untrack(() => new Room(id, keys));
  const next = $derived(room.state.snapshot?.view.next);
  const over = $derived(room.state.snapshot?.status === 'finished' || room.state.refusal !== null);
  let cameBeforeRematch = false;

  function follow(rematch: string): void {
    if (onnext) return onnext(rematch);
    if (keys) sitInTab(rematch, keys);
    router.go(`/${keys ? 'play' : 'watch'}/${rematch}`);
  }

  $effect(() => {
    if (next === null) cameBeforeRematch = true;
    else if (next && cameBeforeRematch) untrack(() => follow(next));
  });

  $effect(() => {
    if (over) untrack(() => onover?.());
  });
</script>

<RoomGate {room}>
  {#snippet children(snapshot, screens)}
    {#if snapshot.status === 'waiting' && formatOf(screens, snapshot.view) !== 'duel'}
      <Gathering {room} {snapshot} {screens} />
    {:else if snapshot.status === 'waiting'}
      <WaitingRoom {room} {snapshot} {screens} />
    {:else if neverBegan(snapshot)}
      <Message title="This match is closed">
        {screens.ending(snapshot.view)}
        {#snippet actions()}
          <Button tone="primary" href="/new?against=bot">Play a bot</Button>
          <Button href="/">Back to the workshop</Button>
        {/snippet}
      </Message>
    {:else}
      <Match {room} {snapshot} {screens} onfollow={follow} />
    {/if}
  {/snippet}
</RoomGate>
