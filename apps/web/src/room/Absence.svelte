<!-- Says who is away, what will happen about it, and when. -->
<script lang="ts">
  import { WAITS } from '@tiny-robots/protocol/limits';
  import Button from '../kit/Button.svelte';
  import Notice from '../kit/Notice.svelte';
  import type { RoomProps } from './props.ts';

  /** A reload is not worth a notice. */
  const GRACE_MS = 1500;

  const { room, snapshot, screens }: RoomProps = $props();
  const { view, presence, seat } = $derived(snapshot);
  const { claim } = $derived(screens.actions);
</script>

{#each presence.awaySince as since, absent (absent)}
  {#if since !== null && absent !== seat && room.now - since > GRACE_MS}
    {const consequence = $derived(screens.absence(view, absent))}
    {const wait = $derived(room.secondsUntil(since + WAITS.claimAfter * 1000))}
    {const claimable = $derived(consequence === null && claim !== undefined)}
    <Notice>
      <strong>{view.players[absent]?.name} is away.</strong>
      {#if !claimable}
        {consequence}
      {:else}
        {seat === undefined ? 'Their rival' : 'You'} can claim the win
        <span aria-live="off">{wait > 0 ? `in ${wait} s.` : 'now, or keep waiting.'}</span>
      {/if}
      {#snippet action()}
        {#if claimable && wait === 0 && seat !== undefined}
          <Button tone="primary" disabled={!room.canAct} onclick={() => room.playAnyTurn(claim)}>
            Claim the win
          </Button>
        {/if}
      {/snippet}
    </Notice>
  {/if}
{/each}
