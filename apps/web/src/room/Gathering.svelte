<!-- The waiting room of a game for any number of players, which its host starts. -->
<script lang="ts">
  import Robot from '../art/Robot.svelte';
  import Button from '../kit/Button.svelte';
  import Title from '../kit/Title.svelte';
  import Invitation from './Invitation.svelte';
  import { titleOf } from './outcome.ts';
  import type { RoomProps } from './props.ts';
  import Settings from './Settings.svelte';
  import ShareButton from './ShareButton.svelte';
  import Trouble from './Trouble.svelte';

  const FULL_FIGURES = 12;

  const { room, snapshot, screens }: RoomProps = $props();
  const { view, code, seat } = $derived(snapshot);
  const { start, addBot, cancel } = $derived(screens.actions);
  const crowded = $derived(view.players.length > FULL_FIGURES);
  const hosts = $derived(room.keys?.hostToken !== undefined);
</script>

<Title text={titleOf(screens, view)} />
<div class="gathering">
  <div class="stack">
    <h1>{titleOf(screens, view)}</h1>
    <Settings words={screens.settings(view)} />
    <p role="status">
      <b>{view.players.length} here.</b>
      {hosts ? 'Start when you are ready. Latecomers can still join.' : 'Waiting for the host to start…'}
    </p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <ul aria-label="Players" tabindex="0" class={{ crowded }}>
      {#each view.players as { name, bot }, of (of)}
        <li>
          <Robot {name} headOnly={crowded} />
          <span>{name}{of === seat ? ' (you)' : bot ? ' (bot)' : ''}</span>
        </li>
      {/each}
    </ul>
    <Trouble {room} />
    <div class="row">
      {#if hosts}
        {#if start}<Button tone="primary" large onclick={() => room.play(start)}>Start</Button>{/if}
        {#if addBot}<Button onclick={() => room.play(addBot('medium'))}>Add a bot</Button>{/if}
        {#if cancel}<Button onclick={() => room.play(cancel)}>Cancel</Button>{/if}
      {/if}
      <ShareButton label="Spectator link" path="/watch/{room.id}" />
    </div>
  </div>
  {#if code}<div class="panel stack"><Invitation {code} /></div>{/if}
</div>

<style>
  .gathering {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 1rem 2rem;
    width: min(100%, 68rem);
    margin: auto;
  }
  .gathering > * {
    flex: 2 1 24rem;
  }
  .gathering > .panel {
    flex: 1 1 22rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.5rem, 1fr));
    gap: 0.5rem;
    max-height: 50dvh;
    overflow-y: auto;
    scrollbar-width: thin;
    font-size: 0.85rem;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .crowded {
    grid-template-columns: repeat(auto-fill, minmax(3.4rem, 1fr));
    font-size: 0.7rem;
  }
</style>
