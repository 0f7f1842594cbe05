<!-- Follows a player from room to room. Between games they can watch, replay or practise. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Film from '@lucide/svelte/icons/film';
  import { untrack, type Snippet } from 'svelte';
  import Button from '../../kit/Button.svelte';
  import type { Lesson } from '../lesson.svelte.ts';
  import ChildRoom from '../parts/ChildRoom.svelte';
  import Progress from '../parts/Progress.svelte';
  import TournamentTables from '../parts/TournamentTables.svelte';
  import Between from './Between.svelte';
  import Pastimes from './Pastimes.svelte';

  /** Long enough to see how one's own game ended, before the podium. */
  const LINGER_MS = 3000;

  const { lesson, children }: { lesson: Lesson; children?: Snippet } = $props();
  const own = $derived(lesson.me?.room ?? null);
  const isPlaying = $derived(lesson.me?.doing === 'playing');
  const activityId = $derived(lesson.shared.activity?.id);
  const isOver = $derived(lesson.shared.activity?.status === 'ended');
  /** A reload in the middle of practice is no time for the last activity's podium. */
  let wantsPodium = untrack(() => lesson.me?.doing !== 'practising');

  /** The player may look elsewhere, until a new room or activity calls them back. */
  let shown = $derived.by((): { room: string | null; replay: boolean } => {
    void activityId;
    return { room: own, replay: false };
  });
  const see = (room: string | null, replay = false): void => void (shown = { room, replay });

  $effect(() => {
    if (!isOver) wantsPodium = true;
    if (!isOver || !wantsPodium) return;
    const last = untrack(() => own);
    const timer = setTimeout(() => shown.room === last && !shown.replay && see(null), LINGER_MS);
    return () => clearTimeout(timer);
  });
</script>

{#snippet onward()}
  {#if lesson.running?.round}<Progress {lesson} />{/if}
  <Pastimes {lesson} onsee={see} most={1} />
  <Button onclick={() => see(shown.room, true)}><Film /> Replay</Button>
{/snippet}

{#if shown.room}
  {const room = $derived(shown.room ?? '')}
  {const canLeave = $derived(!isPlaying || room !== own)}
  <div class="game" style:--above="calc(var(--strip, 0rem) + {canLeave ? 3.1 : 0}rem)">
    {#if canLeave}
      <div class="spread">
        <Button tone="quiet" onclick={() => see(null)}><ArrowLeft /> Overview</Button>
        {#if lesson.running}<Progress {lesson} />{/if}
      </div>
    {/if}
    {#key `${room} ${shown.replay}`}<ChildRoom {lesson} id={room} replay={shown.replay} {onward} />{/key}
  </div>
{:else}
  <div class="sheet stack">
    <Between {lesson} onsee={see} />
    {@render children?.()}
    {#if lesson.tournament}<TournamentTables {lesson} tournament={lesson.tournament} onsee={see} />{/if}
  </div>
{/if}

<style>
  .game {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.4rem;
  }
</style>
