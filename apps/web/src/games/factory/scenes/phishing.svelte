<script lang="ts">
  import type { PhishingBoard, Question } from '@tiny-robots/games/factory/view';
  import { EMBLEMS } from '../art/emblems.ts';
  import Picture from '../art/Picture.svelte';
  import Marker from '../parts/Marker.svelte';
  import type { SceneProps } from '../play.ts';

  const { board }: SceneProps<Question<PhishingBoard>> = $props();
</script>

<div class="card sender">
  <Picture shapes={EMBLEMS.phishing} size={3} />
  <p>
    This says it is from <b>{board.company}</b>, whose real address is <code>{board.domain}</code>.
    {#if board.count !== null}Suspicious lines: <b>{board.count}</b>.{/if}
  </p>
</div>
<Marker {board} lines={board.lines} allClear="It looks safe">
  {#snippet children({ part, text })}
    <span class="small part">{part}</span>
    {#if part === 'From' || part === 'Link'}<code>{text}</code>{:else}{text}{/if}
  {/snippet}
</Marker>

<style>
  .sender {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    width: 34rem;
    line-height: 1.2;
    text-align: left;
  }
  .part {
    display: block;
  }
  code {
    font-size: 0.9rem;
  }
</style>
