<script lang="ts">
  import Tv from '@lucide/svelte/icons/tv';
  import { onDestroy } from 'svelte';
  import { LiveList } from '../app/live.svelte.ts';
  import Button from '../kit/Button.svelte';
  import Message from '../kit/Message.svelte';
  import RoomView from '../room/RoomView.svelte';

  /** Long enough to read the result. */
  const LINGER_MS = 5000;

  const live = new LiveList();
  let left = $state<string>();
  let held = $state<string>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const closest = $derived(live.matches?.find(({ room }) => room !== left)?.room);

  // A match is held to its end, however the list reorders meanwhile.
  $effect.pre(() => {
    const candidate = closest;
    held ??= candidate;
  });

  function moveOn(rematch?: string): void {
    clearTimeout(timer);
    left = held;
    held = rematch ?? closest;
  }

  onDestroy(() => clearTimeout(timer));
</script>

{#if held}
  <p class="row muted"><Tv /> Channel: moves on by itself. <a href="/live">All matches</a></p>
  {#key held}
    <RoomView
      --above="2rem"
      id={held}
      onnext={moveOn}
      onover={() => (timer = setTimeout(() => moveOn(), LINGER_MS))}
    />
  {/key}
{:else}
  <Message title="Waiting for the next match">
    Leave this page open. It shows the closest quick match as soon as there is one.
    {#snippet actions()}<Button href="/">Back to the workshop</Button>{/snippet}
  </Message>
{/if}

<style>
  p {
    align-items: start;
    gap: 0.4rem;
    min-height: 2rem;
    font-size: 0.9rem;
  }
</style>
