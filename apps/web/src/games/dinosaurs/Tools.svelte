<!-- What a tap on a sandbox does. -->
<script lang="ts" module>
  export type Tool = 'drive' | 'robot' | 'dinosaur';
</script>

<script lang="ts">
  import Dice from '@lucide/svelte/icons/dice-5';
  import Button from '../../kit/Button.svelte';

  const LABELS: [Tool, string][] = [
    ['drive', 'Drive'],
    ['robot', '+ Robot'],
    ['dinosaur', '+ Dinosaur'],
  ];

  let { tool = $bindable(), onscatter }: { tool: Tool; onscatter: (piece: 'robot' | 'dinosaur') => void } =
    $props();
  const piece = $derived(tool === 'drive' ? 'dinosaur' : tool);
</script>

<div role="group" aria-label="Tools">
  {#each LABELS as [value, label] (value)}
    <Button
      tone={tool === value ? 'primary' : 'plain'}
      aria-pressed={tool === value}
      onclick={() => (tool = value)}
    >
      {label}
    </Button>
  {/each}
  <Button
    aria-label="Place a {piece} at random"
    title="Place a {piece} at random"
    onclick={() => onscatter(piece)}
  >
    <Dice />
  </Button>
</div>

<style>
  div {
    display: flex;
    gap: 0.35rem;
  }
  div > :global(button) {
    padding-inline: clamp(0.5rem, 2vw, 0.9rem);
    white-space: nowrap;
  }
  div > :global([aria-pressed='true']) {
    text-decoration: underline;
  }
</style>
