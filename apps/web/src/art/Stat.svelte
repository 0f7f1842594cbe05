<!-- The sign for energy, shield or impact. Each has its own shape as well as its own colour. -->
<script lang="ts">
  import { star } from './shapes.ts';

  const SIGNS = {
    energy: 'M14.5 1.5 4 14h6.5L9 22.5 20 10h-6.5z',
    shield: 'M12 2l9 3v6c0 6-4 9.5-9 11.5C7 20.5 3 17 3 11V5z',
    impact: star(12, 12, 11, 6.5, 8),
  };
  const { of }: { of: keyof typeof SIGNS } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={SIGNS[of]} fill="var(--{of})" /></svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    stroke: var(--ink);
    stroke-width: 1.8;
    stroke-linejoin: round;
    vertical-align: -0.14em;
  }
</style>
