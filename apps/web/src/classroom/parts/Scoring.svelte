<script lang="ts">
  import { TIEBREAKS, type Format } from '@tiny-robots/classroom/view';

  const { format }: { format: Format } = $props();
</script>

<p class="muted">
  {#if format === 'knockout'}
    A drawn match has one deciding game. If that is drawn too, a lot decides.
  {:else}
    A win or a bye is 1 point and a draw is ½.
    {#each TIEBREAKS[format] as text, index (text)}{` Tiebreak ${index + 1}: ${text.toLowerCase()}.`}{/each}
  {/if}
</p>
