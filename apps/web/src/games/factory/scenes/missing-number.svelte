<script lang="ts">
  import type { MissingNumberBoard, Question } from '@tiny-robots/games/factory/view';
  import { box, circle, PAPER, STEEL, YELLOW, type Shape } from '../../../art/shapes.ts';
  import { EMBLEMS } from '../art/emblems.ts';
  import Picture from '../art/Picture.svelte';
  import Answer from '../parts/Answer.svelte';
  import type { SceneProps } from '../play.ts';

  const wagon = (paint: string): Shape[] => [
    ['M0 66h100'],
    [box(7, 24, 86, 50, 7), paint],
    [circle(28, 80, 9) + circle(72, 80, 9), STEEL],
  ];

  const { board }: SceneProps<Question<MissingNumberBoard>> = $props();
</script>

<div class="line train grand">
  <Picture shapes={EMBLEMS['missing-number']} size={5} />
  {#each board.terms as term, at (at)}
    <Picture
      shapes={wagon(term === null ? YELLOW : PAPER)}
      size={5}
      label={`${term ?? board.answer ?? 'gap'}`}
    >
      <text x="50" y="48" font-size="32">{term ?? board.answer ?? '?'}</text>
    </Picture>
  {/each}
</div>
<Answer label="The missing number" inputmode="numeric" />

<style>
  .train {
    gap: 0;
    animation: arrive 0.6s ease-out;
  }
  @keyframes arrive {
    from {
      translate: 40% 0;
    }
  }
</style>
