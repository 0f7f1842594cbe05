<!-- A drawing that is `size` rem wide, or as wide as there is room for. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Shape } from '../../../art/shapes.ts';
  import Shapes from '../../../art/Shapes.svelte';

  interface Props {
    shapes: readonly Shape[];
    size: number;
    /** Its width and height in drawing units. */
    canvas?: readonly [number, number];
    label?: string;
    children?: Snippet;
  }

  const { shapes, size, canvas = [100, 100], label, children }: Props = $props();
</script>

<svg
  viewBox="0 0 {canvas[0]} {canvas[1]}"
  style:width="{size}rem"
  role={label ? 'img' : undefined}
  aria-label={label}
  aria-hidden={!label}
>
  <Shapes {shapes} outline={canvas[0] === 100 ? 3.5 : 2} />
  {@render children?.()}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    max-width: 100%;
  }
</style>
