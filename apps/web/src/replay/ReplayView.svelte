<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Mistake } from '@tiny-robots/protocol';
  import { onMount, untrack } from 'svelte';
  import { saveFile } from '../app/download.ts';
  import { api, bearer } from '../app/server.ts';
  import { Task } from '../app/task.svelte.ts';
  import Button from '../kit/Button.svelte';
  import Notice from '../kit/Notice.svelte';
  import Title from '../kit/Title.svelte';
  import { endingOf, headline, titleOf } from '../room/outcome.ts';
  import type { RoomProps } from '../room/props.ts';
  import ShareButton from '../room/ShareButton.svelte';
  import Table from '../room/Table.svelte';
  import { Playback } from './playback.svelte.ts';
  import Scrubber from './Scrubber.svelte';
  import { Timeline } from './timeline.ts';

  const { room, snapshot, screens, autoplay = false }: RoomProps & { autoplay?: boolean } = $props();
  // As it stood on arrival: a room without an end may still be growing.
  const { events } = untrack(() => room.state);
  const timeline = new Timeline(events);
  const playback = untrack(() => new Playback(() => timeline.length, screens.replayStepMs?.(snapshot.view)));
  const frame = $derived(timeline.at(playback.position));
  const title = $derived(titleOf(screens, snapshot.view));

  const review = new Task();
  let mistakes = $state.raw<Mistake[] | null>(null);
  /** A mistake is shown on the position in which it was made. */
  const positionOf = ({ seq }: Mistake): number => timeline.positionBefore(seq);
  const mistake = $derived(mistakes?.find((candidate) => positionOf(candidate) === playback.position));

  function loadReview(): void {
    const headers = bearer(room.keys?.token);
    void review.run(
      async () =>
        ({ mistakes } = await api<{ mistakes: Mistake[] }>(`/rooms/${room.id}/review`, { headers })),
    );
  }

  function download(): void {
    const { game, view, outcome } = snapshot;
    const json = JSON.stringify({ room: room.id, game, players: view.players, outcome, events }, null, 2);
    saveFile(new Blob([json], { type: 'application/json' }), `${game}-${room.id}.json`);
  }

  onMount(() => {
    if (screens.phrase) loadReview();
    if (autoplay) playback.play();
    const preparing = setInterval(() => timeline.prepare() || clearInterval(preparing));
    return () => {
      clearInterval(preparing);
      playback.pause();
    };
  });
</script>

<Title text="Replay: {title}" />
<h1 class="spoken">Replay: {title}</h1>

<Table>
  {#if frame}
    {const { view, event, recent } = $derived(frame)}
    <Scrubber {playback} marks={mistakes?.map(positionOf) ?? []} />
    <p class="caption" role="status" aria-label="This step">
      {screens.narrate(event, view) ?? (playback.position === 0 ? 'The match begins.' : '')}
      {#if mistake}<strong>Turning point: better to {screens.phrase?.(mistake.better)}.</strong>{/if}
    </p>
    <screens.Board {view} legal={[]} seat={null} events={recent} {mistake} />
    {#if view.outcome}
      <p class="panel ending"><strong>{headline(screens, view, null)}</strong> {endingOf(screens, view)}</p>
    {/if}
  {/if}

  {#snippet side()}
    {#if screens.phrase}
      <section class="panel review" aria-labelledby="review">
        <h2 id="review">Review</h2>
        {#if review.refusal}
          <Notice alert>
            {review.message}
            {#snippet action()}<Button onclick={loadReview}>Try again</Button>{/snippet}
          </Notice>
        {:else if !mistakes}
          <p class="muted">Checking every turn…</p>
        {:else if mistakes.length === 0}
          <p class="muted">Nobody threw away a won game.</p>
        {:else}
          <ul>
            {#each mistakes as item (item.seq)}
              <li>
                <button aria-current={item === mistake} onclick={() => playback.seek(positionOf(item))}>
                  <b>{snapshot.view.players[item.seat]?.name}</b> had a won game, but chose to
                  {screens.phrase(item.played)}. <strong>Better: {screens.phrase(item.better)}.</strong>
                </button>
              </li>
            {/each}
          </ul>
        {/if}
      </section>
    {/if}
    {#if screens.Chart}
      <section class="panel" aria-label="Charts">
        <screens.Chart frames={timeline.frames()} position={playback.position} />
      </section>
    {/if}
    {#if !snapshot.view.parent}<ShareButton label="Replay link" path="/replay/{room.id}" />{/if}
    <Button onclick={download}><Download /> Download JSON</Button>
  {/snippet}
</Table>

<style>
  .caption {
    display: grid;
    place-content: center;
    min-height: 2.4rem;
    font-size: clamp(0.95rem, 2vw, 1.3rem);
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .caption strong {
    color: var(--link);
  }
  .ending {
    font-size: 1.3rem;
    text-align: center;
  }
  .ending strong {
    display: block;
    color: var(--link);
    font-size: 1.7em;
  }
  .review {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.4rem;
    min-height: 8rem;
  }
  ul {
    display: grid;
    gap: 0.4rem;
    margin: -0.35rem;
    padding: 0.35rem;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  button {
    width: 100%;
    padding: 0.4rem 0.6rem;
    border: 2px solid transparent;
    border-radius: 0.6rem;
    background: var(--raised);
    font-size: 0.9rem;
    text-align: left;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  button[aria-current='true'] {
    border-color: var(--text);
  }
  button strong {
    color: var(--good);
  }
</style>
