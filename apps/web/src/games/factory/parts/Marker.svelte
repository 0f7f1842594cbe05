<!-- Numbered lines to mark, and a button that hands the marks in. -->
<script lang="ts" generics="Line">
  import type { Question } from '@tiny-robots/games/factory/view';
  import type { Snippet } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import Key from './Key.svelte';

  interface Props {
    board: Question<unknown>;
    lines: readonly Line[];
    /** What the button says while nothing is marked. */
    allClear: string;
    children: Snippet<[Line]>;
  }

  const { board, lines, allClear, children }: Props = $props();
  const marks = new SvelteSet<string>();
</script>

<div class="lines">
  {#each lines as line, at (at)}
    {const number = `${at + 1}`}
    {const isMarked = $derived(board.given?.split(' ').includes(number) ?? marks.has(number))}
    {const isFaulty = $derived(board.answer?.split(' ').includes(number))}
    <Key
      class={{ right: isFaulty && isMarked, wrong: isFaulty === !isMarked }}
      aria-pressed={isMarked}
      onclick={() => marks.delete(number) || marks.add(number)}
    >
      <span class="box">{number}</span>
      <span class="text">{@render children(line)}</span>
      <span class="small">
        {isFaulty
          ? isMarked
            ? '✓ found'
            : '× missed'
          : isMarked
            ? board.answer
              ? '× fine'
              : 'marked'
            : ''}
      </span>
    </Key>
  {/each}
</div>
{#if board.answer === null}
  <Key class="go" text={[...marks].join(' ') || 'NONE'}>
    {marks.size > 0 ? `Report ${marks.size}` : allClear}
  </Key>
{/if}

<style>
  .lines {
    display: grid;
    gap: 0.45rem;
    width: min(100%, 34rem);
  }
  .lines > :global(button) {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.3rem 0.5rem;
    font-weight: 500;
    text-align: left;
  }
  .box {
    padding: 0.2rem 0.45rem;
    border-radius: 0.4rem;
    background: var(--ink);
    color: var(--paper);
  }
  .text {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
