<!-- Holds what may be wider or longer than the screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div role="group" aria-label={label} tabindex="0">{@render children()}</div>

<style>
  div {
    position: relative;
    max-height: var(--tallest, 70dvh);
    overflow: auto;
    border-radius: 0.5rem;
    scrollbar-width: thin;
  }
</style>
