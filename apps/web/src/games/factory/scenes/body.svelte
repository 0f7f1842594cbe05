<script lang="ts">
  import type { BodyPart, Matching } from '@tiny-robots/games/factory/view';
  import Shapes from '../../../art/Shapes.svelte';
  import { box, circle, type Shape } from '../../../art/shapes.ts';
  import Matcher from '../parts/Matcher.svelte';
  import type { SceneProps } from '../play.ts';

  const SCAN = '#e8f8ff';
  const FIGURE: Shape[] = [
    [box(-34, 0, 168, 200, 10), '#2c2266'],
    ['M32 56L22 84l-4 30M68 56l10 28 4 30', SCAN, 10],
    ['M41 116l-2 72h-6M59 116l2 72h6', SCAN, 14],
    ['M50 34v18', SCAN, 10],
    [box(32, 48, 36, 72, 12), SCAN],
    [circle(50, 22, 16), SCAN],
    ['M44 20v2M56 20v2M45 30q5 3 10 0'],
  ];

  const { board }: SceneProps<Matching<BodyPart>> = $props();
  const fromTop = $derived(
    board.things
      .map(({ place: [x = 0, y = 0] }, at) => ({ x, y, number: at + 1 }))
      .sort((one, other) => one.y - other.y),
  );
</script>

<div class="line scan">
  <svg viewBox="-35 -1 170 202" aria-hidden="true">
    <Shapes shapes={FIGURE} outline={1.2} />
    {#each fromTop as { x, y, number }, rank (number)}
      {const [tagX, tagY] = $derived([rank % 2 ? 116 : -16, 22 + 34 * rank])}
      <path d="M{x} {y}L{tagX} {tagY}" stroke="#ff6a5c" stroke-width="2" />
      <circle cx={x} cy={y} r="3.5" fill="#ff6a5c" stroke="var(--ink)" />
      <circle cx={tagX} cy={tagY} r="12" fill="var(--energy)" />
      <text x={tagX} y={tagY} font-size="17">{number}</text>
    {/each}
  </svg>
  <Matcher {board}>{#snippet children({ name })}{name}{/snippet}</Matcher>
</div>

<style>
  .scan {
    gap: 0.3rem 1.5rem;
    width: 100%;
  }
  svg {
    width: clamp(8rem, 20vw, 13rem);
  }
</style>
