<script lang="ts">
  import type { Question, WasteBoard } from '@tiny-robots/games/factory/view';
  import { BLUE, box, circle, GREEN, IRON, RED, STEEL, YELLOW, type Shape } from '../../../art/shapes.ts';
  import Shapes from '../../../art/Shapes.svelte';
  import Picture from '../art/Picture.svelte';
  import { RUBBISH, WOOD } from '../art/things.ts';
  import Choices from '../parts/Choices.svelte';
  import type { SceneProps } from '../play.ts';

  const PAINTS = [BLUE, WOOD, STEEL, GREEN, YELLOW, RED, IRON];
  const BELT: Shape[] = [
    [box(2, 82, 296, 24, 12), IRON],
    ...Array.from({ length: 9 }, (_, at): Shape => [circle(16 + 33.5 * at, 94, 7), STEEL]),
  ];
  const bin = (paint?: string): Shape[] => [
    ['M20 28h60l-6 64H26z', paint],
    [box(38, 7, 24, 14, 4) + box(12, 17, 76, 12, 5), paint],
    ['M38 42l2 36M50 42v36M62 42l-2 36'],
  ];

  const { board }: SceneProps<Question<WasteBoard>> = $props();
</script>

<p class="card ask">{board.item}</p>
<Picture shapes={BELT} canvas={[300, 108]} size={26}>
  <g class="item">
    <g transform="translate(108 2) scale(0.85)"><Shapes shapes={RUBBISH[board.shape] ?? []} outline={3} /></g>
  </g>
</Picture>
<Choices {board} choices={board.bins}>
  {#snippet art(name)}<Picture
      shapes={bin(PAINTS[board.bins.indexOf(name)])}
      size={board.bins.length > 5 ? 1.8 : 3.2}
    />{/snippet}
</Choices>
{#if board.bins.length > 5}<p class="small">
    SPECIAL takes batteries, electronics and chemicals. TRASH takes what cannot be recycled.
  </p>{/if}

<style>
  .item {
    animation: roll 0.7s ease-out;
  }
  @keyframes roll {
    from {
      translate: -150px 0;
    }
  }
</style>
