<script lang="ts">
  import Picture from '../art/Picture.svelte';
  import { HEART } from '../art/things.ts';

  const { count }: { count: number } = $props();
</script>

<div class="line" role="img" aria-label="Lives: {count}">
  {#each { length: count }, at (at)}<Picture shapes={HEART} size={1.4} />{/each}
</div>
