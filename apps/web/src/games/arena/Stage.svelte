<script lang="ts">
  import { other, sideOf, type ArenaTypes, type Seat } from '@tiny-robots/games/arena/view';
  import type { Mood } from '../../art/looks.ts';
  import Workbench from '../../art/Workbench.svelte';
  import Clock from '../../kit/Clock.svelte';
  import type { BoardProps } from '../contract.ts';
  import Fighter from './Fighter.svelte';
  import Plate from './Plate.svelte';
  import { nameOf, strikeOf } from './words.ts';

  type Props = Pick<BoardProps<ArenaTypes>, 'view' | 'seat' | 'events' | 'away' | 'secondsLeft'>;

  const { view, seat, events, away = [], secondsLeft = null }: Props = $props();
  const board = $derived(view.shared);
  const seats = $derived([board.left, other(board.left)]);
  // Asking for a rematch must not play the knockout again.
  const latest = $derived(events.findLast(({ type }) => type !== 'rematch' && type !== 'next'));
  const latestSeq = $derived(latest?.seq);
  const strike = $derived(strikeOf(latest));

  function moodOf(of: Seat): Mood {
    const winner = view.outcome
      ? view.outcome.winner
      : board.phase === 'break'
        ? board.legs[0]?.winner
        : null;
    if (winner === of) return 'happy';
    return winner === other(of) || board.robots[of].shield === 0 ? 'out' : 'idle';
  }
</script>

<div class="stage">
  <Workbench />
  <div class="plates">
    {#each seats as of, side (of)}
      {#if side === 1}
        <div class="middle">
          {#if secondsLeft !== null && board.turnSeconds !== null && board.phase !== 'break'}
            <Clock seconds={Math.min(secondsLeft, board.turnSeconds)} total={board.turnSeconds} />
          {/if}
        </div>
      {/if}
      <Plate {view} seat={of} mine={seat === of} away={away[of] ?? false} />
    {/each}
  </div>
  <div class="floor">
    {#key latestSeq}
      {#each seats as of, side (of)}
        <Fighter
          name={nameOf(view, of)}
          mood={moodOf(of)}
          onRight={side === 1}
          shieldShare={board.robots[of].shield / board.sides[sideOf(board, of)].shield}
          {strike}
        />
      {/each}
      {#if strike}
        <p class={['shout', { combo: strike.combo }]} aria-hidden="true">
          {strike.shieldLeft === 0 ? 'Knockout!' : strike.combo ? `Combo! ${strike.move}` : strike.move}
        </p>
      {/if}
    {/key}
  </div>
</div>

<style>
  .stage {
    --lights-top: 4.3em;
    position: relative;
    isolation: isolate;
    display: flex;
    flex: 1;
    flex-direction: column;
    overflow: hidden;
    border: 3px solid var(--ink);
    border-radius: calc(var(--radius) * 1.3);
    box-shadow: 0 0 0 2px var(--line);
    font-size: clamp(1.15rem, min(3.1cqw, 3.9vh), 2rem);
  }
  .plates {
    z-index: 1;
    display: grid;
    grid-template-columns: minmax(0, 12.5em) auto minmax(0, 12.5em);
    align-items: start;
    justify-content: space-between;
    gap: 0.15em;
    padding: 0.35em;
  }
  .middle {
    align-self: center;
  }
  /* On a wide stage the robots stand where the lights would hang. */
  @container board (width > 30rem) {
    .stage {
      --lights-top: -100%;
    }
  }
  .floor {
    position: relative;
    display: flex;
    flex: 1;
    align-items: end;
    justify-content: center;
    column-gap: 17%;
    min-height: 7rem;
    margin-bottom: 0.9em;
    container-type: size;
  }
  .shout {
    position: absolute;
    bottom: -0.35em;
    left: 50%;
    max-width: 90%;
    padding: 0.05em 0.6em;
    overflow: hidden;
    border: 0.12em solid var(--ink);
    border-radius: 0.5em;
    background: var(--paper);
    color: var(--ink);
    font-size: 0.8em;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
    translate: -50%;
    rotate: -2deg;
    animation: shout 0.3s cubic-bezier(0.3, 1.8, 0.6, 1);
  }
  .combo {
    background: var(--combo);
  }
  @keyframes shout {
    from {
      scale: 0;
    }
  }
</style>
