<script lang="ts">
  import { dollars, type BudgetBoard, type Pack } from '@tiny-robots/games/factory/view';
  import Picture from '../art/Picture.svelte';
  import { GOODS } from '../art/things.ts';
  import Key from '../parts/Key.svelte';
  import type { SceneProps } from '../play.ts';

  const MOST_PACKS = 30;

  const { board }: SceneProps<BudgetBoard> = $props();
  const picked = $state<number[]>([]);
  const basket = $derived((board.basket ?? picked).map((at) => board.shelf[at] as Pack));
  const cost = $derived(basket.reduce((total, { cents }) => total + cents, 0));
</script>

<div class="shelves">
  {#each board.list as { good, count } (good)}
    {const held = $derived(basket.reduce((total, pack) => total + (pack.good === good ? pack.count : 0), 0))}
    <p class={['card', 'small', { right: held >= count }]}>
      <b>{count} {good}</b><br />{held >= count ? '✓' : ''} have {held}
    </p>
    {#each board.shelf as pack, at (at)}
      {#if pack.good === good}
        <Key
          aria-label="Add pack {at + 1}: {good} ×{pack.count} {dollars(pack.cents)}"
          onclick={() => picked.length < MOST_PACKS && picked.push(at)}
        >
          <span class="line pack"><Picture shapes={GOODS[good]} size={1.8} />×{pack.count}</span>
          {dollars(pack.cents)}
          <span class="number">{at + 1}</span>
        </Key>
      {/if}
    {/each}
  {/each}
</div>
<div class="line basket" role="group" aria-label="Basket">
  {#each basket as { good, count }, at (at)}
    <Key class="line pack" aria-label="Put back {good} ×{count}" onclick={() => picked.splice(at, 1)}>
      <Picture shapes={GOODS[good]} size={1.3} />×{count}
    </Key>
  {:else}
    Tap a pack to add it, and tap it here to put it back.
  {/each}
</div>
<div class="line">
  <p class={['card', { wrong: cost > board.budget }]} role="status">
    <b>{dollars(cost)}</b> of {dollars(board.budget)}{cost > board.budget ? ': too much!' : ''}
  </p>
  <Key class="go" text={picked.map((at) => at + 1).join(' ')} disabled={picked.length === 0}>Pay</Key>
</div>

<style>
  .shelves {
    display: grid;
    grid-template-columns: 1.15fr repeat(3, 1fr);
    align-items: center;
    gap: 0.7rem 0.25rem;
    width: min(100%, 30rem);
    padding: 0.5rem 0.35rem;
    border: 2px solid var(--ink);
    border-radius: 0.6rem;
    background: #d99552;
  }
  .shelves > :global(*) {
    position: relative;
    padding: 0.5rem 0.15rem;
  }
  .number {
    position: absolute;
    inset: 0.1rem auto auto 0.25rem;
    font-size: 0.65rem;
  }
  .pack,
  .basket :global(.pack) {
    gap: 0;
  }
  .basket {
    width: 26rem;
    min-height: 4rem;
    padding: 0.5rem 1rem;
    border: 3px solid var(--ink);
    border-radius: 0.3rem 0.3rem 2rem 2rem;
    background: repeating-linear-gradient(90deg, #ffe9f1 0 0.9rem, #ffc9de 0 1.2rem);
  }
</style>
