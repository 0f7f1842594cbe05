<!-- Shows its children once the room and its game's screens are here, and otherwise says why they are not. -->
<script lang="ts">
  import type { Snapshot } from '@tiny-robots/protocol';
  import type { Snippet } from 'svelte';
  import { router } from '../app/router.svelte.ts';
  import { client } from '../app/server.ts';
  import type { GameScreens } from '../games/contract.ts';
  import { screensOf } from '../games/registry.ts';
  import Button from '../kit/Button.svelte';
  import Loading from '../kit/Loading.svelte';
  import Message from '../kit/Message.svelte';
  import type { Room } from './room.svelte.ts';

  const { room, children }: { room: Room; children: Snippet<[Snapshot, GameScreens]> } = $props();
  const { snapshot, refusal } = $derived(room.state);
  const game = $derived(snapshot?.game);
  const { status } = client;
  const hasOwnPage = $derived(game === 'class' || game === 'tournament');

  $effect(() => {
    if (hasOwnPage) router.go(`/${game}/${room.id}`, { replace: true });
  });
</script>

{#if refusal?.code === 'not-found' || refusal?.code === 'invalid'}
  <Message title="Match not found" mood="out">
    {snapshot ? 'Its host has deleted it.' : 'The link may be mistyped, or its host has deleted the match.'}
  </Message>
{:else if refusal}
  <Message title="This match will not open" mood="out">
    {refusal.message}
    {#snippet actions()}
      {#if room.keys}<Button tone="primary" href="/watch/{room.id}">Watch instead</Button>{/if}
      <Button href="/">Back to the workshop</Button>
    {/snippet}
  </Message>
{:else if snapshot && game && !hasOwnPage}
  {#await screensOf(game)}
    <Loading />
  {:then screens}
    {@render children(snapshot, screens)}
  {:catch}
    <Message title="The board did not load" mood="out">
      Check your connection and try again. Your seat is safe.
      {#snippet actions()}<Button tone="primary" onclick={() => location.reload()}>
          Try again
        </Button>{/snippet}
    </Message>
  {/await}
{:else}
  <Loading text={$status === 'offline' ? 'The server is out of reach. Still trying…' : undefined} />
{/if}
