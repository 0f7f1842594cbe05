<script lang="ts">
  import type { EscapeBoard } from '@tiny-robots/games/factory/view';
  import { BLUE, box, circle, GREEN, PAPER, PURPLE, RED, YELLOW, type Shape } from '../../../art/shapes.ts';
  import { EMBLEMS } from '../art/emblems.ts';
  import Picture from '../art/Picture.svelte';
  import { ORANGE, WOOD } from '../art/things.ts';
  import Answer from '../parts/Answer.svelte';
  import Lives from '../parts/Lives.svelte';
  import type { SceneProps } from '../play.ts';

  const { board }: SceneProps<EscapeBoard> = $props();
  const { books, candles, coins, hour } = $derived(board.room);
  const current = $derived(board.locks.find(({ code }) => code === null));
  const many = (count: number, draw: (at: number) => Shape[]): Shape[] =>
    Array.from({ length: count }, (_, at) => draw(at)).flat();
  const onDial = (hours: number, radius: number): [number, number] => [
    165 + radius * Math.sin((hours * Math.PI) / 6),
    50 - radius * Math.cos((hours * Math.PI) / 6),
  ];
  const shapes: Shape[] = $derived([
    [box(1, 1, 298, 168, 8), '#7a6bb5'],
    ['M1 140h298v29H1z', '#a8744a'],
    ['M222 140V62a32 32 0 0 1 64 0v78z', current ? WOOD : '#fff3b8'],
    [current ? `M243 33v107M265 33v107${circle(231, 96, 3)}` : ''],
    ...many(books, (at) => [
      [box(16 + 12 * at, 20 + (at % 3) * 4, 10, 34 - (at % 3) * 4, 1), [RED, BLUE, GREEN, PURPLE][at % 4]],
    ]),
    [
      box(10, 54, 108, 6, 2) + box(22, 118, 7, 32, 1) + box(98, 118, 7, 32, 1) + box(14, 112, 100, 8, 2),
      WOOD,
    ],
    ...many(candles, (at) => [
      [box(28 + 21 * at, 90, 9, 22, 1), PAPER],
      [`M${32.5 + 21 * at} 74q9 14 0 14t0-14z`, ORANGE],
    ]),
    ...many(coins, (at) => [[circle(122 + 17 * at, 152 + (at % 2) * 6, 7), YELLOW]]),
    [circle(165, 50, 40), PAPER],
    [`M165 50V26`],
    [`M165 50L${onDial(hour, 17).join(' ')}`, RED, 2.5],
  ]);
</script>

<Picture
  {shapes}
  canvas={[300, 170]}
  size={27}
  label="A room with {books} books, {candles} candles and {coins} coins. The clock says {hour}."
>
  {#each { length: 12 }, at (at)}
    {const [x, y] = onDial(at + 1, 32)}
    <text {x} {y} font-size="10">{at + 1}</text>
  {/each}
</Picture>
<ol class="line" aria-label="Locks">
  {#each { length: board.lockCount }, at (at)}
    {const code = $derived(board.locks[at]?.code)}
    <li>
      {#if code}<b class="card right">{code}</b>{:else}<Picture
          shapes={EMBLEMS.escape}
          size={2}
          label="Locked"
        />{/if}
    </li>
  {/each}
  <li><Lives count={board.lives} /></li>
</ol>
{#if current}<p class="card ask">{current.riddle}</p>{/if}
<Answer label="Code for lock {board.locks.length}" verb="Unlock" inputmode="numeric" />
