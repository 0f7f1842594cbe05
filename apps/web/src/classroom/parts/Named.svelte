<!-- A robot's head beside its name, or beside what is given in its place. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Robot from '../../art/Robot.svelte';

  const { name, children }: { name: string; children?: Snippet } = $props();
  // The same name from a new view must not draw the robot again.
  const robot = $derived(name);
</script>

<span class="named">
  <Robot name={robot} headOnly />
  <span>
    {#if children}{@render children()}{:else}{robot}{/if}
  </span>
</span>

<style>
  .named {
    display: grid;
    grid-template-columns: var(--head, 1.8em) minmax(0, 1fr);
    align-items: center;
    gap: 0.4em;
    line-height: 1.15;
    text-align: left;
  }
</style>
