<script lang="ts">
  import { dollars, type PricesBoard, type Question } from '@tiny-robots/games/factory/view';
  import Picture from '../art/Picture.svelte';
  import { GOODS } from '../art/things.ts';
  import Answer from '../parts/Answer.svelte';
  import type { SceneProps } from '../play.ts';

  const { board }: SceneProps<Question<PricesBoard>> = $props();
</script>

<div class="till">
  <ul class="card" aria-label="Receipt">
    {#each board.lines as { good, count, cents } (good)}
      <li><Picture shapes={GOODS[good]} size={2.2} /><span>{good}</span><b>{count} × {dollars(cents)}</b></li>
    {/each}
    {#if board.percentOff}<li><span>Sale on everything</span><b>{board.percentOff}% off</b></li>{/if}
    {#if board.coupon}<li><span>Then a coupon</span><b>−{dollars(board.coupon)}</b></li>{/if}
  </ul>
  <p class="big"><span class="small">Total</span> {board.answer ?? '$?.??'}</p>
</div>
<Answer label="The total" inputmode="decimal" />

<style>
  .till {
    width: min(100%, 21rem);
  }
  ul {
    margin-inline: 1rem;
    border-bottom: 0;
    border-top-style: dashed;
    border-radius: 0;
    background: #fff;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.4rem;
    font-size: 1.1rem;
  }
  li span {
    flex: 1;
    text-align: left;
  }
  p {
    padding: 0.4rem;
    border: 0.7rem solid #757ca8;
    border-radius: 1rem;
    outline: 2px solid var(--ink);
    background: var(--ink);
    color: var(--mint);
  }
</style>
