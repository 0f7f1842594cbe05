<script lang="ts">
  import { roundsWon, type Question, type SpaceBoard } from '@tiny-robots/games/factory/view';
  import { BLUE, box, circle, PAPER, RED, star, STEEL, YELLOW, type Shape } from '../../../art/shapes.ts';
  import Shapes from '../../../art/Shapes.svelte';
  import { EMBLEMS } from '../art/emblems.ts';
  import Picture from '../art/Picture.svelte';
  import { ORANGE, WOOD } from '../art/things.ts';
  import Choices from '../parts/Choices.svelte';
  import { getPlay, type SceneProps } from '../play.ts';

  const STOPS = [
    [18, YELLOW],
    [5, STEEL],
    [8, ORANGE],
    [8, BLUE],
    [6, RED],
    [15, WOOD],
    [11, YELLOW],
    [10, '#aeeae6'],
    [10, '#6f8cff'],
  ] as const;
  const SKY: Shape[] = [
    [box(1, 1, 328, 98, 12), '#2c2266'],
    [star(70, 16, 6, 2, 4) + star(190, 14, 7, 2, 4) + star(300, 20, 6, 2, 4) + star(120, 88, 6, 2, 4), PAPER],
    ...STOPS.map(([radius, paint], at): Shape => [circle(26 + 35 * at, 68, radius), paint]),
    ['M220 73l32-10', PAPER, 2],
  ];

  const { board }: SceneProps<Question<SpaceBoard>> = $props();
  const play = getPlay();
</script>

<Picture shapes={SKY} canvas={[330, 100]} size={34}>
  <g class="rocket" style:translate="{46 + 35 * roundsWon(play.view.shared)}px 10px">
    <g transform="scale(0.42) rotate(90)"><Shapes shapes={EMBLEMS.mars} outline={3.5} /></g>
  </g>
</Picture>
<p class="card ask">{board.question}</p>
<Choices {board} choices={board.choices} />

<style>
  .rocket {
    transition: translate 0.8s;
  }
</style>
