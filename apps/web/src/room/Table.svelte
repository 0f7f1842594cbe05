<!-- A board that fills the screen, with a side panel that drops below it on a phone. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children, side }: { children: Snippet; side: Snippet } = $props();
</script>

<div class="table">
  <div class="play">{@render children()}</div>
  <div class="side">{@render side()}</div>
</div>

<style>
  .table {
    --height: calc(100dvh - var(--bar) - 2 * var(--gap) - var(--above, 0rem));
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }
  .play,
  .side {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
  }
  .play {
    position: relative;
    min-height: min(var(--height), 175vw);
  }
  .side > :global(.panel) {
    padding: 0.8rem;
  }
  @media (width >= 60rem) {
    .table {
      grid-template-columns: minmax(0, 1fr) 18rem;
    }
    .play {
      min-height: var(--height);
    }
    .side {
      /* As tall as the board, however long its lists grow. */
      height: 0;
      min-height: 100%;
    }
  }
</style>
