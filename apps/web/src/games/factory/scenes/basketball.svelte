<script lang="ts">
  import type { BasketballBoard, Question } from '@tiny-robots/games/factory/view';
  import { box, circle, PAPER, RED, type Shape } from '../../../art/shapes.ts';
  import Shapes from '../../../art/Shapes.svelte';
  import { EMBLEMS } from '../art/emblems.ts';
  import Picture from '../art/Picture.svelte';
  import Answer from '../parts/Answer.svelte';
  import type { SceneProps } from '../play.ts';

  type Shot = BasketballBoard['shots'][number];

  const COURT: Shape[] = [
    [box(1, 1, 298, 198, 8), '#f0c48a'],
    ['M42 1v40a108 108 0 0 0 216 0V1z', '#fbe7b2'],
    ['M110 1h80v92h-80z', '#a9dcf5'],
    ['M132 10h36', PAPER, 3],
    [circle(150, 22, 9), RED],
    [circle(150, 22, 5), PAPER],
  ];
  const INSIDE = [
    [66, 26],
    [82, 76],
    [116, 122],
    [184, 122],
    [218, 76],
    [234, 26],
  ];
  const BEYOND = [
    [20, 34],
    [36, 122],
    [108, 172],
    [192, 172],
    [264, 122],
    [280, 34],
  ];
  const placeOf = ({ zone, spot }: Shot): number[] =>
    zone === 'free throw'
      ? [124 + 26 * spot, 92]
      : ((zone === 'inside the arc' ? INSIDE : BEYOND)[spot] ?? []);

  const { board }: SceneProps<Question<BasketballBoard>> = $props();
  const label = $derived(
    board.shots.map(({ zone, made }) => `${zone}, ${made ? 'scored' : 'missed'}`).join('; '),
  );
</script>

<p class="card ask">Score before: <b>{board.before}</b>. After these shots: <b>{board.answer ?? '?'}</b></p>
<Picture shapes={COURT} canvas={[300, 200]} size={26} {label}>
  <text x="150" y="66" font-size="11">free throws: 1</text>
  <text x="150" y="132" font-size="16">2</text>
  <text x="150" y="176" font-size="16">3</text>
  {#each board.shots as shot, at (at)}
    <g
      class="shot"
      style:animation-delay="{at * 0.15}s"
      transform="translate({placeOf(shot).join(' ')}) scale(0.28) translate(-50 -50)"
    >
      <Shapes shapes={shot.made ? EMBLEMS.basketball : [['M22 22l56 56M78 22L22 78', RED, 12]]} outline={5} />
    </g>
  {/each}
</Picture>
<p class="card small">Each ball is a shot that went in. A cross is a miss.</p>
<Answer label="The new score" inputmode="numeric" />

<style>
  .shot {
    animation: appear 0.3s backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
