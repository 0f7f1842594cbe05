<script lang="ts">
  import type { InventoryBoard, Question } from '@tiny-robots/games/factory/view';
  import Picture from '../art/Picture.svelte';
  import { GOODS } from '../art/things.ts';
  import Marker from '../parts/Marker.svelte';
  import type { SceneProps } from '../play.ts';

  const { board }: SceneProps<Question<InventoryBoard>> = $props();
</script>

<Marker {board} lines={board.shelves} allClear="All shelves agree">
  {#snippet children({ good, stock, delivered, sold, found })}
    <span class="shelf" role="img" aria-label="{found} {good} on the shelf.">
      {#each { length: found }, at (at)}<Picture shapes={GOODS[good]} size={2} />{/each}
    </span>
    <span class="small">
      Ledger: <b>{stock} {good}</b>{delivered ? `, ${delivered} more came` : ''}{sold ? `, ${sold} sold` : ''}
    </span>
  {/snippet}
</Marker>

<style>
  .shelf {
    display: grid;
    grid-template-columns: repeat(9, minmax(0, 2.1rem));
    border-bottom: 0.3rem solid #b9733d;
  }
</style>
