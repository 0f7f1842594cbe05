<script lang="ts">
  import { box, circle, INK, PAPER, type Shape } from './shapes.ts';
  import Shapes from './Shapes.svelte';

  const SKIN = '#3fbf6f';
  const DINOSAUR: Shape[] = [
    ['M45 17 33 13l1 13-11 1 5 11-11 4 7 9-9 6 12 6 24-30z', '#ff8a3d'],
    [box(33, 72, 17, 21, 6), '#2f9c58'],
    [
      'M4 60c8 7 18 6 24-2 5-7 6-16 8-25C39 16 50 9 64 9c17 0 31 8 31 22 0 12-9 17-24 18 5 7 7 14 5 21-3 11-13 16-29 16C24 86 8 78 4 60z',
      SKIN,
    ],
    ['M62 54c8 6 11 20-2 27-7 2-12-2-11-11 1-8 6-14 13-16z', '#e6f7b0'],
    [box(48, 76, 20, 17, 6), SKIN],
    ['M68 58l12 3', SKIN, 5],
    ['M66 38l4 7 5-6 5 6 4-7z', PAPER],
    ['M60 36q16 5 33 0'],
    [circle(60, 23, 8), PAPER],
    [circle(62, 23, 2) + circle(86, 24, 0.5), INK],
  ];
</script>

<svg viewBox="0 0 100 100" aria-hidden="true" style:display="block">
  <Shapes shapes={DINOSAUR} outline={3.5} />
</svg>
