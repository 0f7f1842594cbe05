<svelte:options namespace="svg" />

<script lang="ts">
  import type { Shape } from './shapes.ts';

  const { shapes, outline }: { shapes: readonly Shape[]; outline: number } = $props();
</script>

<g stroke="var(--ink)" stroke-width={outline} stroke-linejoin="round" stroke-linecap="round" fill="none">
  {#each shapes as [d, paint, tubeWidth], index (index)}
    {#if tubeWidth}
      <path {d} stroke-width={tubeWidth + 2 * outline} />
      <path {d} stroke-width={tubeWidth} stroke={paint} />
    {:else}
      <path {d} fill={paint} />
    {/if}
  {/each}
</g>
