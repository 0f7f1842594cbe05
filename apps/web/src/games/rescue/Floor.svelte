<!-- A level's floor, as large as fits. Its children are laid out one to a cell. -->
<script lang="ts">
  import type { Size } from '@tiny-robots/games/grid/view';
  import type { Snippet } from 'svelte';

  const { size, children }: { size: Size; children: Snippet } = $props();
</script>

<div class="table">
  <div class="measure">
    <div class="floor" style:--rows={size.rows} style:--cols={size.cols}>{@render children()}</div>
  </div>
</div>

<style>
  .table {
    position: relative;
    flex: 1;
    min-height: 15rem;
  }
  /* A flexible box has no height to measure until it is laid out, and this one inside it has. */
  .measure {
    position: absolute;
    inset: 0;
    container-type: size;
  }
  .floor {
    --cell: min((100cqw - 1rem) / var(--cols), (100cqh - 1rem) / var(--rows), 9rem);
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: repeat(var(--rows), var(--cell)) / repeat(var(--cols), var(--cell));
    width: fit-content;
    height: fit-content;
    margin: auto;
    border: 0.45rem solid var(--wood);
    border-radius: 0.8rem;
    background: repeating-conic-gradient(#eed49a 0 25%, #f6e2b3 0 50%) 0 0 / calc(2 * var(--cell))
      calc(2 * var(--cell));
    box-shadow: 0 0.3rem 0 var(--wood-dark);
  }
</style>
