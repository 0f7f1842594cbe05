<script lang="ts">
  import type { PenaltyBoard } from '@tiny-robots/games/factory/view';
  import Robot from '../../../art/Robot.svelte';
  import { box, PAPER, type Shape } from '../../../art/shapes.ts';
  import Shapes from '../../../art/Shapes.svelte';
  import { EMBLEMS } from '../art/emblems.ts';
  import Picture from '../art/Picture.svelte';
  import Key from '../parts/Key.svelte';
  import Versus from '../parts/Versus.svelte';
  import { getPlay, type SceneProps } from '../play.ts';

  const SIDES: Record<string, number> = { LEFT: -78, MIDDLE: 0, RIGHT: 78 };
  const PITCH: Shape[] = [
    [box(1, 96, 298, 62, 8), '#5cc46f'],
    ['M30 102V12h240v90z', '#ffffff88'],
  ];
  const NET = `${Array.from({ length: 15 }, (_, at) => `M${45 + 15 * at} 12v90`).join('')}M30 30h240M30 48h240M30 66h240M30 84h240`;

  const { board }: SceneProps<PenaltyBoard> = $props();
  const play = getPlay();
  const { players, own, status } = $derived(play.view);
  const kicker = $derived(board.kicks.length % 2);
  const last = $derived(board.kicks.at(-1));
  const hasChosen = $derived(play.seat !== null && board.ready[play.seat]);
  const tally = (seat: number): string =>
    board.kicks
      .filter((_kick, at) => at % 2 === seat)
      .map(({ shot, dive }) => (shot === dive ? '×' : '✓'))
      .join('');
</script>

<Versus
  lit={status === 'running' ? kicker : null}
  noteOn={(seat) => `${tally(seat)} ${board.ready[seat] ? 'ready' : ''}`}
/>
<Picture shapes={PITCH} canvas={[300, 160]} size={29}>
  <path d={NET} stroke="#757ca8" stroke-width="0.7" />
  <Shapes shapes={[['M30 104V12h240v92', PAPER, 5]]} outline={2} />
  {#key board.kicks.length}
    <g class="flies" style:translate="{SIDES[last?.dive ?? 'MIDDLE']}px 0">
      <svg x="115" y="30" width="70" height="77">
        <Robot
          name={players[last ? kicker : 1]?.name ?? ''}
          mood={!last ? 'idle' : last.shot === last.dive ? 'happy' : 'out'}
        />
      </svg>
    </g>
    <g class="flies" style:translate={last ? `${SIDES[last.shot]}px -58px` : '0 0'}>
      <g transform="translate(135 120) scale(0.3)"><Shapes shapes={EMBLEMS.penalty} outline={4} /></g>
    </g>
  {/key}
</Picture>
{#if status !== 'finished'}
  <p class="ask" role="status">
    {board.kicks.length >= 10 ? 'Sudden death!' : ''}
    {#if play.seat === null}{players[kicker]?.name} kicks next.
    {:else if hasChosen}Waiting for your rival…
    {:else}{play.seat === kicker
        ? 'Your kick. Where will you shoot?'
        : 'You are in goal. Which way will you dive?'}{/if}
  </p>
  <div class="line">
    {#each Object.keys(SIDES) as side (side)}
      <Key
        class="ask go"
        text={side}
        data-first
        disabled={hasChosen}
        aria-pressed={own[play.seat ?? -1] === side}
      />
    {/each}
  </div>
{/if}

<style>
  .flies {
    animation: fly 0.6s ease-out;
  }
  @keyframes fly {
    from {
      translate: 0 0;
    }
  }
</style>
