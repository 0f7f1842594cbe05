<!-- The rows of an imported file that cannot be used, each with its line and cause. -->
<script lang="ts">
  import type { Skipped } from '@tiny-robots/classroom/view';
  import { counted } from '../../kit/counted.ts';
  import Scroller from './Scroller.svelte';

  const SHOWN = 500;

  const { skipped }: { skipped: Skipped[] } = $props();
</script>

{#if skipped.length > 0}
  <h3>{counted(skipped.length, 'row')} left out</h3>
  <Scroller label="Rows left out" --tallest="10rem">
    <ul>
      {#each skipped.slice(0, SHOWN) as { line, text, cause } (line)}
        <li><b>Line {line}:</b> {cause}. <span class="muted">“{text}”</span></li>
      {/each}
    </ul>
  </Scroller>
{/if}
