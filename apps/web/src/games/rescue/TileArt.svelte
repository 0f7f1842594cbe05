<script lang="ts">
  import { TILES } from '@tiny-robots/games/rescue/view';
  import Robot from '../../art/Robot.svelte';
  import { box, circle, INK, IRON, PAPER, RED, STEEL, YELLOW, type Shape } from '../../art/shapes.ts';
  import Shapes from '../../art/Shapes.svelte';

  const SKIN = '#c98a5b';
  const ART: Record<string, Shape[]> = {
    [TILES.obstacle]: [
      [box(4, 4, 92, 92, 16), IRON],
      [box(4, 4, 92, 76, 16), STEEL],
      [circle(20, 20, 3) + circle(80, 20, 3) + circle(20, 64, 3) + circle(80, 64, 3), IRON],
    ],
    [TILES.person]: [
      ['M80 52V8'],
      ['M80 8l17 9-17 9z', RED],
      ['M43 76v14M57 76v14', '#4a5fd0', 8],
      ['M38 58 22 44M62 58l17-8', SKIN, 7],
      [box(33, 50, 34, 30, 10), RED],
      ['M34 66h32', PAPER, 3],
      [circle(50, 33, 20), SKIN],
      ['M28 28c0-26 44-26 44 0z', YELLOW],
      [circle(43, 36, 1) + circle(57, 36, 1), INK],
      ['M45 44q5 4 10 0'],
    ],
  };

  const { tile }: { tile: string } = $props();
</script>

{#if tile === TILES.robot}
  <Robot name="Bolt" headOnly />
{:else if ART[tile]}
  <svg viewBox="0 0 100 100" aria-hidden="true" style:display="block" style:width="100%">
    <Shapes shapes={ART[tile]} outline={3.5} />
  </svg>
{/if}
