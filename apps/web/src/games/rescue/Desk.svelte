<!-- A page with a level, and a panel beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Title from '../../kit/Title.svelte';

  const { title, drawing, children }: { title: string; drawing: Snippet; children: Snippet } = $props();
</script>

<Title text={title} />
<div class="desk">
  <h1>{title}</h1>
  <div class="map">{@render drawing()}</div>
  <div class="panel stack">{@render children()}</div>
</div>

<style>
  .desk {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: 0.6rem 1.5rem;
    width: min(100%, 66rem);
    margin: auto;
  }
  h1 {
    grid-column: 1 / -1;
  }
  .map {
    display: flex;
    height: min(96vw, 75dvh);
  }
  @media (width >= 52rem) {
    .desk {
      grid-template-columns: minmax(0, 1fr) 24rem;
    }
  }
</style>
