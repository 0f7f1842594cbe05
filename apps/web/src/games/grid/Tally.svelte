<!-- One big number and what it counts. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { value, label, children }: { value: number; label: string; children?: Snippet } = $props();
</script>

<p>
  {#if children}<span class="art">{@render children()}</span>{/if}
  <b>{value.toLocaleString('en')}</b>
  <span class="muted">{label}</span>
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    line-height: 1;
  }
  .art {
    width: 2.3rem;
  }
  b {
    font-size: clamp(1.6rem, 4vw, 2.3rem);
  }
  .muted {
    width: min-content;
    font-size: 0.85rem;
  }
</style>
