<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { WAITS } from '@tiny-robots/protocol/limits';
  import Scene from '../art/Scene.svelte';
  import { BOT_LEVELS } from '../games/bots.ts';
  import Button from '../kit/Button.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Title from '../kit/Title.svelte';
  import Invitation from './Invitation.svelte';
  import type { RoomProps } from './props.ts';
  import Settings from './Settings.svelte';
  import ShareButton from './ShareButton.svelte';
  import Trouble from './Trouble.svelte';

  const BOT_OFFER_SECONDS = 5;

  const { room, snapshot, screens }: RoomProps = $props();
  const { view, code, seat } = $derived(snapshot);
  const { cancel, addBot } = $derived(screens.actions);
  const seated = $derived(seat !== undefined);
  const title = $derived(
    view.listed ? 'Looking for a rival…' : seated ? 'Invite your rival' : 'Waiting for players',
  );
  const offersBot = $derived(!view.listed || WAITS.quickMatch - (room.secondsLeft ?? 0) >= BOT_OFFER_SECONDS);
  const name = $derived(view.players[seat ?? 0]?.name);
  let learning = $state(false);
</script>

<Title text={title} />
<div class="waiting">
  <div class="stack">
    <h1>{title}</h1>
    <p class="muted">
      {#if seated}You are <strong>{name}</strong>.{/if}
      The match starts as soon as both seats are taken.
    </p>
    <div class="scene"><Scene left={name} /></div>
    <Settings words={screens.settings(view)} />
  </div>

  <div class="panel stack">
    <Trouble {room} />
    {#if code && !view.listed}
      <Invitation {code} />
    {:else if view.listed}
      <p>
        The next person to choose Quick match will meet {seated ? 'you' : name} here. The search ends in
        {Math.ceil((room.secondsLeft ?? 0) / 60)} min.
      </p>
    {:else}
      <p>Stay here to watch from the first move.</p>
    {/if}
    {#if seated && addBot && offersBot}
      <div class="bots" role="group" aria-labelledby="bot-offer">
        <p id="bot-offer">Nobody here yet? Play a bot:</p>
        {#each BOT_LEVELS as { value, label } (value)}
          <Button disabled={!room.canAct} onclick={() => room.play(addBot(value))}>{label}</Button>
        {/each}
      </div>
    {/if}
  </div>

  <div class="row">
    {#if screens.Walkthrough}
      <Button onclick={() => (learning = true)}><GraduationCap /> Learn while you wait</Button>
    {/if}
    <ShareButton label="Spectator link" path="/watch/{room.id}" />
    {#if seated && cancel}
      <Button disabled={!room.canAct} onclick={() => room.play(cancel)}>Cancel match</Button>
    {/if}
  </div>
</div>

{#if learning && screens.Walkthrough}
  <Dialog title="How to play" wide onclose={() => (learning = false)}>
    {#snippet children(close)}<screens.Walkthrough finish="Back to my match" onfinish={close} />{/snippet}
  </Dialog>
{/if}

<style>
  .waiting {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: 1rem 2rem;
    width: min(100%, 68rem);
    margin: auto;
  }
  .scene {
    height: clamp(7rem, 28vw, 22rem);
  }
  .bots {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 0.4rem;
  }
  .bots p,
  .row {
    grid-column: 1 / -1;
  }
  .row {
    justify-content: center;
  }
  @media (width >= 52rem) {
    .waiting {
      grid-template-columns: minmax(0, 1fr) 27rem;
    }
  }
</style>
