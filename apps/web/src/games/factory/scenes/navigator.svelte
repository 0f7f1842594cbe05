<script lang="ts">
  import type { NavigatorBoard } from '@tiny-robots/games/factory/view';
  import { FACINGS, turned } from '@tiny-robots/games/grid/view';
  import { DIRECTIONS } from '@tiny-robots/games/rescue/view';
  import Answer from '../parts/Answer.svelte';
  import FloorMap from '../parts/FloorMap.svelte';
  import Key from '../parts/Key.svelte';
  import { getPlay, type SceneProps } from '../play.ts';

  const STEP_MS = 260;
  const COMMANDS = { L: 'left', F: 'forward', R: 'right' };

  const { board }: SceneProps<NavigatorBoard> = $props();
  const play = getPlay();
  let value = $state('');
  let shown = $state(0);
  const runsLeft = $derived(board.runsLeft);
  const poses = $derived([{ ...board.start, facing: board.facing }, ...board.run.slice(0, shown)]);
  /** Added up turn by turn, so that the robot never spins the long way round. */
  const quarters = $derived(
    poses.reduce((total, { facing }, at) => {
      const before = poses[at - 1]?.facing ?? facing;
      return total + (facing === before ? 0 : facing === turned(before, 1) ? 1 : -1);
    }, FACINGS.indexOf(board.facing)),
  );

  $effect(() => {
    void runsLeft;
    shown = 0;
    const timer = setInterval(() => (shown < board.run.length ? shown++ : clearInterval(timer)), STEP_MS);
    return () => clearInterval(timer);
  });

  function add(letter: string): void {
    value += letter;
    if (shown === board.run.length) shown = 0;
  }
</script>

<FloorMap floor={board} at={poses.at(-1) ?? board.start} trail={poses} degrees={90 * quarters} />
{#if play.open}
  <div class="line">
    {#each Object.entries(COMMANDS) as [letter, words] (letter)}<Key onclick={() => add(letter)}>
        {letter}<br /><span class="small">{words}</span>
      </Key>{/each}
    <Key onclick={() => (value = value.slice(0, -1))}>Undo</Key>
  </div>
{/if}
<Answer
  label="Program (starts facing {DIRECTIONS[board.facing]})"
  verb="Run ({runsLeft} left)"
  keeps
  bind:value
/>
