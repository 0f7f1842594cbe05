<script lang="ts">
  import Shapes from '../../art/Shapes.svelte';
  import { pictureOf } from './move-art.ts';

  const { name }: { name: string } = $props();
</script>

<svg viewBox="0 0 64 64" aria-hidden="true"><Shapes shapes={pictureOf(name)} outline={2.5} /></svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
