<!-- What surrounds every scene: how to play, the score, the explanation, and the step to the next round. -->
<script lang="ts">
  import { listingOf, type FactoryTypes } from '@tiny-robots/games/factory/view';

  import Robot from '../../art/Robot.svelte';
  import Button from '../../kit/Button.svelte';
  import type { BoardProps } from '../contract.ts';
  import { orderQueue } from '../grid/orders.svelte.ts';
  import Backdrop from './art/Backdrop.svelte';
  import Heading from './Heading.svelte';
  import { setPlay } from './play.ts';
  import { loadedScenes } from './scenes.ts';
  import './scene.css';

  const SPECTATOR_PAUSE_MS = 3500;
  const MOODS = { good: 'happy', bad: 'out', plain: 'idle' } as const;

  const { view, legal, seat, secondsLeft, onaction }: BoardProps<FactoryTypes> = $props();
  const run = $derived(view.shared);
  const listing = $derived(listingOf(run.game));
  const Scene = $derived(loadedScenes.get(run.game));
  const plays = $derived(onaction !== undefined && view.status === 'running');
  const isSeated = $derived(seat !== null);
  const isOver = $derived(view.status === 'finished');
  const isReplay = $derived(secondsLeft === undefined);
  let begunRound = $state(0);
  /** A finished round stays up with its answer, unless a clock is running. */
  const lingers = $derived(run.solved !== null && run.seconds === null && begunRound !== run.round);
  const round = $derived(lingers ? run.round - 1 : run.round);
  const remark = $derived(
    run.solved !== null && begunRound === run.round && run.seconds === null ? null : run.last,
  );
  const name = $derived(view.players[seat ?? 0]?.name ?? '');
  const queue = orderQueue(() => legal?.length !== 0);
  let lastSent: string | undefined;

  setPlay({
    get view() {
      return view;
    },
    get seat() {
      return seat;
    },
    get name() {
      return name;
    },
    get round() {
      return round;
    },
    get open() {
      return plays && !lingers;
    },
    send(text) {
      // A double click must not answer the next round too.
      const [meantFor, { turn }] = [round, view];
      queue(() => {
        const typed = typeof text === 'function' ? text() : String(text);
        // Nor must a second press, made while the first was on its way, spend another attempt.
        const isRepeat = typeof text !== 'function' && typed === lastSent && turn !== view.turn;
        if (!plays || meantFor !== run.round || typed === null || isRepeat) return;
        lastSent = typed;
        onaction?.({ type: 'input', text: typed });
      });
    },
  });

  $effect(() => {
    if (!lingers || onaction || isReplay) return;
    const next = round + 1;
    const timer = setTimeout(() => (begunRound = next), SPECTATOR_PAUSE_MS);
    return () => clearTimeout(timer);
  });

  /** The control that was used may have gone, and with it the keyboard's place. */
  function keepFocus(scene: HTMLElement): void {
    void view.turn;
    const { activeElement, body } = document;
    if (
      !plays ||
      lingers ||
      (activeElement !== body && activeElement?.tagName !== 'MAIN' && !activeElement?.matches(':disabled'))
    )
      return;
    // On a touch screen a focused field would hide the scene behind a keyboard.
    const first = matchMedia('(pointer: coarse)').matches
      ? null
      : scene.querySelector<HTMLElement>('[data-first]:not(:disabled)');
    (first ?? scene).focus({ preventScroll: true });
  }

  /** A tall scene can push the explanation, or the result that follows the board, off the screen. */
  function showNews(stage: HTMLElement): void {
    if (!isSeated || (!remark && !isOver) || (run.seconds !== null && plays)) return;
    const news = isOver ? stage.nextElementSibling : stage.lastElementChild;
    news?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Heading {listing} {view} {seat} {round} secondsLeft={secondsLeft ?? null} />
<div class="stage" {@attach showNews}>
  <Backdrop family={listing.family} />
  <!-- Against the clock the scene stays, or a phone would close its keyboard at every answer. -->
  {#key run.seconds === null ? round : 0}
    <div class="factory-scene" role="group" aria-label="Board" tabindex="-1" {@attach keepFocus}>
      <Scene board={lingers ? run.solved : run.board} />
    </div>
  {/key}
  <div class="voice">
    <span class="robot"><Robot {name} mood={MOODS[remark?.tone ?? 'plain']} /></span>
    {#if remark}<p class={remark.tone} data-testid="remark">{remark.message}</p>{/if}
    {#if lingers && plays}
      <Button
        tone="primary"
        onclick={() => (begunRound = run.round)}
        {@attach (button: HTMLElement) => button.focus()}
      >
        Next
      </Button>
    {/if}
  </div>
</div>

<style>
  .stage {
    position: relative;
    isolation: isolate;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.6rem;
    padding: clamp(0.5rem, 1.5vw, 1rem);
    overflow: hidden;
    border: 3px solid var(--ink);
    border-radius: var(--radius);
    color: var(--ink);
    color-scheme: light;
    --focus: #3b1fb0;
  }
  .voice {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: min(100%, 44rem);
    min-height: 4rem;
    margin-inline: auto;
  }
  .robot {
    flex: 0 0 clamp(2.4rem, 8vw, 4rem);
  }
  p {
    flex: 1;
    min-width: 0;
    padding: 0.4rem 0.7rem;
    border: 2px solid var(--ink);
    border-radius: 0.9rem 0.9rem 0.9rem 0.1rem;
    background: var(--paper);
    font-size: clamp(0.9rem, 2vw, 1.1rem);
    line-height: 1.2;
  }
  .good {
    background: #c4f7dc;
  }
  .bad {
    background: #ffd9d1;
  }
  .voice > :global(button) {
    flex: none;
  }
</style>
