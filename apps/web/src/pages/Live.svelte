<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Tv from '@lucide/svelte/icons/tv';
  import { LiveList } from '../app/live.svelte.ts';
  import Scene from '../art/Scene.svelte';
  import { screensOf } from '../games/registry.ts';
  import Button from '../kit/Button.svelte';
  import Loading from '../kit/Loading.svelte';
  import Message from '../kit/Message.svelte';
  import Notice from '../kit/Notice.svelte';
  import Title from '../kit/Title.svelte';
  import { versus } from '../room/outcome.ts';

  const live = new LiveList();
</script>

{#if live.failed}<Notice alert>The list cannot be refreshed just now. Still trying…</Notice>{/if}
{#if !live.matches}
  <Loading />
{:else if live.matches.length === 0}
  <Message title="No live matches">
    Quick matches appear here as they start. Matches made by invitation are never listed.
    {#snippet actions()}
      <Button tone="primary" href="/">Start one</Button>
      <Button href="/channel"><Tv /> Watch the channel</Button>
    {/snippet}
  </Message>
{:else}
  <Title text="Live matches" />
  <div class="live stack">
    <div class="row head">
      <h1>Live matches</h1>
      <Button tone="primary" href="/channel"><Tv /> Watch the channel</Button>
    </div>
    <p class="muted">Closest first. The channel follows the closest match, then finds the next.</p>
    <ul>
      {#each live.matches as match (match.room)}
        {const names = $derived(match.players.map(({ name }) => name))}
        <li class="panel stack">
          <div class="scene"><Scene left={names[0]} right={names[1]} /></div>
          <a href="/watch/{match.room}">{versus(match)}</a>
          {#await screensOf(match.game) then { Preview }}
            {#if Preview}<Preview shared={match.shared} {names} />{/if}
          {/await}
          <p class="row muted"><Eye /> {match.spectators} watching</p>
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  .live {
    width: min(100%, 68rem);
    margin: 1rem auto;
  }
  .head {
    justify-content: space-between;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: 1rem;
  }
  li {
    position: relative;
    gap: 0.5rem;
    padding: 0.8rem;
  }
  li:hover {
    border-color: var(--link);
  }
  .scene {
    height: 9rem;
  }
  a {
    color: inherit;
    font-size: 1.15rem;
    font-weight: 600;
    text-decoration: none;
  }
  a::after {
    content: '';
    position: absolute;
    z-index: 2;
    inset: 0;
  }
</style>
