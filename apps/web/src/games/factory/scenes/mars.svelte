<script lang="ts">
  import type { MarsBoard } from '@tiny-robots/games/factory/view';
  import { BLUE, box, circle, GREEN, PAPER, RED, star, type Shape } from '../../../art/shapes.ts';
  import Shapes from '../../../art/Shapes.svelte';
  import { EMBLEMS } from '../art/emblems.ts';
  import Picture from '../art/Picture.svelte';
  import Answer from '../parts/Answer.svelte';
  import Key from '../parts/Key.svelte';
  import type { SceneProps } from '../play.ts';

  const SPACE: Shape[] = [
    [box(1, 1, 298, 128, 12), '#2c2266'],
    [
      star(90, 24, 8, 3, 4) +
        star(170, 104, 9, 3, 4) +
        star(210, 20, 7, 3, 4) +
        star(24, 26, 7, 3, 4) +
        star(112, 96, 6, 2, 4),
      PAPER,
    ],
    [circle(42, 96, 26), BLUE],
    ['M26 84q14-10 20 2t-8 12-12-14zM50 104q12-6 10 4t-10-4z', GREEN],
    [circle(254, 90, 34), RED],
    [circle(242, 82, 7) + circle(268, 98, 9) + circle(246, 108, 4), '#d4483c'],
  ];
  const STOPS = [
    'translate(42px, 50px)',
    'translate(116px, 44px) rotate(75deg)',
    'translate(190px, 44px) rotate(105deg)',
    'translate(254px, 36px)',
  ];

  const { board }: SceneProps<MarsBoard> = $props();
  const task = $derived(board.tasks.find(({ state }) => state === 'current'));
  const completed = $derived(board.tasks.filter(({ state }) => state === 'completed').length);
</script>

<Picture
  shapes={SPACE}
  canvas={[300, 130]}
  size={task?.checklist.length ? 20 : 27}
  label="{completed} of 3 tasks completed"
>
  <g class="rocket" style:transform={STOPS[completed]}>
    <g transform="scale(0.55) translate(-50 -50)"><Shapes shapes={EMBLEMS.mars} outline={3.5} /></g>
  </g>
</Picture>
<ol class="line" aria-label="Tasks">
  {#each board.tasks as { name, state } (name)}
    <li class={['card', { right: state === 'completed', go: state === 'current' }]}>
      <b>{name}</b>
      <p class="small">{state}</p>
    </li>
  {/each}
</ol>
{#if task}
  {#if task.checklist.length > 0}
    <p class="card">
      Checklist: {task.checklist.map((step, at) => (at < board.ticked ? `${step} ✓` : step)).join(', ')}, then
      DONE.
    </p>
    <div class="line">
      {#each task.checklist.toSorted() as control (control)}
        <Key text={control} aria-pressed={task.checklist.indexOf(control) < board.ticked} />
      {/each}
    </div>
  {/if}
  <div class="line"><Key class="go" text="DONE" data-first /><Key text="SKIP" /><Key text="QUIT" /></div>
  <Answer label="Or radio a word" verb="Send" />
{/if}

<style>
  .rocket {
    transition: transform 1s;
  }
</style>
