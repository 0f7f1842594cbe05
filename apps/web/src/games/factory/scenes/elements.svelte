<script lang="ts">
  import type { ElementsBoard, Question } from '@tiny-robots/games/factory/view';
  import Picture from '../art/Picture.svelte';
  import Answer from '../parts/Answer.svelte';
  import Choices from '../parts/Choices.svelte';
  import type { SceneProps } from '../play.ts';

  const span = (first: number, last: number): number[] =>
    Array.from({ length: last - first + 1 }, (_, at) => first + at);
  const gap = (width: number): number[] => Array<number>(width).fill(0);
  /** Atomic numbers by period, without the two rows that are printed underneath. */
  const TABLE = [
    [1, ...gap(16), 2],
    [3, 4, ...gap(10), ...span(5, 10)],
    [11, 12, ...gap(10), ...span(13, 18)],
    span(19, 36),
    span(37, 54),
    [55, 56, ...span(71, 86)],
    [87, 88, ...span(103, 118)],
  ];
  const paintOf = (group: number): string =>
    group < 2 ? '#ffc4b8' : group < 12 ? '#fff8ea' : group < 17 ? '#c4f7dc' : '#e6d0ff';

  const { board }: SceneProps<Question<ElementsBoard>> = $props();
  const [symbol, name] = $derived(
    board.asks === 'name' ? [board.known, board.answer] : [board.answer, board.known],
  );
</script>

<p class="card pile go tile">
  <span class="small">Element {board.number}</span>
  <b class="big">{symbol ?? '?'}</b>
  <span class="ask">{name ?? '?'}</span>
</p>
<Picture shapes={[]} canvas={[364, 144]} size={32}>
  {#each TABLE as period, row (row)}
    {#each period as number, group (group)}
      {#if number > 0}
        {const isLit = $derived(number === board.number)}
        <rect
          x={3 + 20 * group}
          y={3 + 20 * row}
          width="18"
          height="18"
          rx="3"
          fill={isLit ? 'var(--energy)' : paintOf(group)}
          stroke="var(--ink)"
          stroke-width={isLit ? 3.5 : 0.6}
        />
        <text x={12 + 20 * group} y={12 + 20 * row} font-size={isLit ? 10 : 7}>
          {isLit ? (symbol ?? '?') : number}
        </text>
      {/if}
    {/each}
  {/each}
</Picture>
{#if board.choices}<Choices {board} choices={board.choices} />{:else}<Answer
    label="The {board.asks} of {board.known}"
  />{/if}

<style>
  .tile {
    gap: 0;
    min-width: 7rem;
  }
</style>
