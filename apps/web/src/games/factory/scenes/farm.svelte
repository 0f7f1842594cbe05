<script lang="ts">
  import { roundsWon, type FarmBoard, type Question } from '@tiny-robots/games/factory/view';
  import { box, circle, GREEN, PAPER, RED, star, YELLOW, type Shape } from '../../../art/shapes.ts';
  import Picture from '../art/Picture.svelte';
  import Choices from '../parts/Choices.svelte';
  import { getPlay, type SceneProps } from '../play.ts';

  const { board }: SceneProps<Question<FarmBoard>> = $props();
  const play = getPlay();
  const { soil, rain, temperature } = $derived(board.readings);
  const sensors = $derived([
    ['Soil moisture', soil, '%'],
    ['Rain chance', rain, '%'],
    ['Night', temperature, ' °C'],
  ] as const);
  const grown = $derived(roundsWon(play.view.shared));
  const field: Shape[] = $derived([
    [star(272, 22, 19, 13, 10), YELLOW],
    [(rain ?? 0) >= 50 ? 'M232 38a10 10 0 0 1 4-19 14 14 0 0 1 27 0 10 10 0 0 1 3 19z' : '', PAPER],
    ...Array.from({ length: 7 }, (_, at): Shape[] => {
      const [x, top] = [24 + 32 * at, at < grown ? 22 : 52];
      return [
        [`M${x} 70V${top}`, GREEN, 2],
        [`M${x} ${top + 10}q-14 0-13-12 13 0 13 12 0-12 13-12 1 12-13 12z`, GREEN],
        [at < grown ? circle(x + 6, 48, 6) : '', RED],
      ];
    }).flat(),
    [box(2, 66, 296, 18, 8), (soil ?? 50) < 30 ? '#e0b877' : '#8a5a36'],
  ]);
</script>

<Picture shapes={field} canvas={[300, 86]} size={28} />
<dl class="line">
  {#each sensors as [name, reading, unit] (name)}
    <div class={['card', { wrong: reading === null }]}>
      <dt class="small">{name}</dt>
      <dd class="ask">{reading === null ? 'missing' : `${reading}${unit}`}</dd>
    </div>
  {/each}
</dl>
<ul class="card" aria-label="Handbook">
  {#each board.rules as { order, when } (order)}<li>
      <b>{order}</b>
      {order === 'MEASURE' ? 'instead, ' : ''}if {when}.
    </li>{/each}
</ul>
<Choices {board} choices={board.rules.map(({ order }) => order)} />

<style>
  dl,
  dd {
    margin: 0;
  }
  ul {
    font-size: 0.9rem;
    text-align: left;
  }
</style>
