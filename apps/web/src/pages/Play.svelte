<script lang="ts">
  import { untrack } from 'svelte';
  import { savedSeats, seatOfTab, sitInTab, type SeatKeys } from '../app/seats.ts';
  import Button from '../kit/Button.svelte';
  import Message from '../kit/Message.svelte';
  import RoomView from '../room/RoomView.svelte';

  const { id }: { id: string } = $props();
  const held = untrack(() => savedSeats().filter(({ room }) => room === id));
  let keys = $state.raw(untrack(() => seatOfTab(id)));

  function sit(seat: SeatKeys): void {
    sitInTab(id, seat);
    keys = seat;
  }

  untrack(() => {
    if (!keys && held.length === 1 && held[0]) sit(held[0]);
  });
</script>

<!-- A player's own address, sent to a friend, lets them watch. -->
{#if keys || held.length === 0}
  <RoomView {id} {keys} />
{:else}
  <Message title="Which robot are you?">
    This browser holds more than one seat in this match.
    {#snippet actions()}
      {#each held as seat (seat.token)}
        <Button tone="primary" onclick={() => sit(seat)}>Continue as {seat.names[seat.seat]}</Button>
      {/each}
    {/snippet}
  </Message>
{/if}
