<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import Warning from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  const {
    alert = false,
    children,
    action,
  }: { alert?: boolean; children: Snippet; action?: Snippet } = $props();
</script>

<div class={{ alert }}>
  {#if alert}<Warning />{:else}<Info />{/if}
  <p role={alert ? 'alert' : 'status'}>{@render children()}</p>
  {@render action?.()}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
    padding: 0.45rem 0.7rem;
    border: 2px solid var(--edge);
    border-radius: 0.8rem;
    background: var(--raised);
    font-size: 0.95rem;
    text-align: left;
  }
  .alert {
    border-color: var(--bad);
  }
  p {
    flex: 1 1 11rem;
    overflow-wrap: anywhere;
  }
</style>
