<script lang="ts">
  import type { KaprekarBoard } from '@tiny-robots/games/factory/view';
  import { EMBLEMS } from '../art/emblems.ts';
  import Picture from '../art/Picture.svelte';
  import Answer from '../parts/Answer.svelte';
  import Key from '../parts/Key.svelte';
  import Lives from '../parts/Lives.svelte';
  import { getPlay, type SceneProps } from '../play.ts';

  const { board }: SceneProps<KaprekarBoard> = $props();
  const play = getPlay();
  const last = $derived(board.chain.at(-1));
  const rising = $derived([...(last ?? '')].sort());
  const isSorted = $derived(play.view.shared.difficulty === 'easy');
</script>

<Lives count={board.lives} />
<ol class="line" aria-label="The trail so far">
  {#each board.chain as digits, at (at)}<li class={['card', 'ask', { go: digits === last }]}>
      {digits}
    </li>{/each}
  {#if last !== '6174'}<li class="ask">… on the trail of 6174</li>{/if}
</ol>
<div class="line">
  <Picture shapes={EMBLEMS.kaprekar} size={last ? 5 : 9} />
  {#if last && last !== '6174'}
    <div class="card sum">
      <span class="small">falling</span><b class="big">{isSorted ? rising.toReversed().join('') : '????'}</b>
      <span class="small">rising</span><b class="big">−{isSorted ? rising.join('') : '????'}</b>
    </div>
  {/if}
</div>
{#if last}
  <Answer label="The next number after {last}" inputmode="numeric" />
{:else}
  <Answer label="Four digits to start with" verb="Start" inputmode="numeric" />
  <Key text={board.offer}>Or start with {board.offer}</Key>
{/if}

<style>
  .sum {
    display: grid;
    grid-template-columns: auto auto;
    align-items: center;
    gap: 0 0.6rem;
    text-align: right;
  }
  b {
    letter-spacing: 0.12em;
  }
  b:last-child {
    border-bottom: 3px solid;
  }
</style>
