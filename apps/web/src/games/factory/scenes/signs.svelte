<script lang="ts">
  import type { Matching, Sign } from '@tiny-robots/games/factory/view';
  import { box, circle } from '../../../art/shapes.ts';
  import Picture from '../art/Picture.svelte';
  import Matcher from '../parts/Matcher.svelte';
  import type { SceneProps } from '../play.ts';

  const [RED, BLUE, WHITE] = ['#d92b2b', '#1f5fd0', '#fff'];
  const RING = [
    [circle(50, 50, 47), RED],
    [circle(50, 50, 37), WHITE],
  ];
  /** Layers of paint, from the back. */
  const FRAMES: Record<string, string[][]> = {
    warning: [
      ['M50 3l49 90H1z', RED],
      ['M50 20l35 65H15z', WHITE],
    ],
    yield: [
      ['M50 97L1 7h98z', RED],
      ['M50 78L17 17h66z', WHITE],
    ],
    ban: RING,
    slash: RING,
    order: [[circle(50, 50, 47), BLUE]],
    info: [[box(5, 5, 90, 90, 9), BLUE]],
    octagon: [['M31 4h38l27 27v38L69 96H31L4 69V31z', RED]],
    bar: [
      [circle(50, 50, 47), RED],
      ['M16 41h68v18H16z', WHITE],
    ],
    diamond: [
      ['M50 1l49 49-49 49L1 50z', '#1b1436'],
      ['M50 4l46 46-46 46L4 50z', WHITE],
      ['M50 19l31 31-31 31-31-31z', '#ffc53d'],
    ],
  };

  const { board }: SceneProps<Matching<Sign>> = $props();
</script>

<Matcher {board}>
  {#snippet children({ frame, mark, looks })}
    {const ink = $derived(['order', 'info', 'octagon'].includes(frame) ? WHITE : '#1b1436')}
    <Picture shapes={[]} size={4.6} label={looks}>
      {#each FRAMES[frame] ?? [] as [d, fill] (d)}<path {d} {fill} />{/each}
      {#if mark.startsWith('=')}
        <text x="50" y="50" font-size={[66, 42, 38, 30][mark.length - 2]} style:fill={ink}>
          {mark.slice(1)}
        </text>
      {:else}
        <path
          d={mark}
          transform={frame === 'warning' ? 'translate(31 45) scale(0.38)' : 'translate(21 21) scale(0.58)'}
          fill="none"
          stroke={ink}
          stroke-width="9"
          stroke-linecap="round"
          stroke-linejoin="round"
        />
      {/if}
      {#if frame === 'slash'}<path d="M22 22l56 56" stroke={RED} stroke-width="7" />{/if}
    </Picture>
  {/snippet}
</Matcher>
