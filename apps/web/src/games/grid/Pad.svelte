<!-- A row of big buttons, for thumbs. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import Button from '../../kit/Button.svelte';

  interface Props {
    buttons: { label: string; Icon: Component; press: () => void; primary?: boolean }[];
    resting: boolean;
  }

  const { buttons, resting }: Props = $props();
</script>

<div role="group" aria-label="Controls">
  {#each buttons as { label, Icon, press, primary } (label)}
    <Button tone={primary ? 'primary' : 'plain'} aria-disabled={resting} onclick={press}>
      <Icon /> <span>{label}</span>
    </Button>
  {/each}
</div>

<style>
  div {
    display: flex;
    justify-content: center;
    gap: 0.35rem;
    user-select: none;
  }
  div > :global(button) {
    flex: 0 1 8rem;
    flex-direction: column;
    gap: 0.1rem;
    min-height: 3.5rem;
    padding: 0.2rem 0;
    font-size: 1.3rem;
  }
  span {
    font-size: 0.75rem;
    white-space: nowrap;
  }
</style>
