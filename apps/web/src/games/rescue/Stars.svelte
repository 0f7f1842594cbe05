<script lang="ts">
  import { star } from '../../art/shapes.ts';

  const { count }: { count: number } = $props();
</script>

<svg
  viewBox="0 0 66 22"
  role="img"
  aria-label="{count} of 3 stars"
  stroke-linejoin="round"
  stroke-width="1.5"
>
  {#each [0, 1, 2] as index (index)}
    <path
      d={star(11 + 22 * index, 12, 10, 4.8, 5)}
      fill={index < count ? 'var(--energy)' : 'none'}
      stroke="var(--edge)"
    />
  {/each}
</svg>

<style>
  svg {
    width: 3.6em;
  }
</style>
