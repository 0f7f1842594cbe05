<script lang="ts">
  import { roundsWon, type Question, type SprintBoard } from '@tiny-robots/games/factory/view';
  import Robot from '../../../art/Robot.svelte';
  import { box, PAPER, type Shape } from '../../../art/shapes.ts';
  import Picture from '../art/Picture.svelte';
  import Answer from '../parts/Answer.svelte';
  import { getPlay, type SceneProps } from '../play.ts';

  const TRACK: Shape[] = [
    [box(2, 52, 296, 26, 8), '#f08a6c'],

    ['M268 74V14'],
    ['M268 14h26v18h-26z', PAPER],
    ['M268 14h13v18h13v-9h-26z', 'var(--ink)'],
  ];

  const { board }: SceneProps<Question<SprintBoard>> = $props();
  const play = getPlay();
  const run = $derived(play.view.shared);
  const won = $derived(roundsWon(run));
</script>

<Picture shapes={TRACK} canvas={[300, 80]} size={32}>
  <svg x={4 + 240 * Math.min(1, won / run.needed)} y="10" width="54" height="60">
    <Robot name={play.name} mood={won >= run.needed ? 'happy' : 'idle'} />
  </svg>
</Picture>
<p class="ask">{won} right. {won < run.needed ? `The flag is at ${run.needed}.` : 'Past the flag!'}</p>
<p class="card big" role="status">{board.sum} = ?</p>
<Answer label="Your answer" inputmode="numeric" />
