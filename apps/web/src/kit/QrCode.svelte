<script lang="ts">
  import { encode } from 'uqr';

  const { text, label }: { text: string; label: string } = $props();
  const { size, data } = $derived(encode(text, { border: 3 }));
  const dots = $derived(data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))));
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={dots.join('')} />
</svg>

<style>
  svg {
    width: min(13rem, 48vw);
    margin-inline: auto;
    border-radius: var(--radius);
    background: #fff;
    fill: var(--ink);
  }
</style>
