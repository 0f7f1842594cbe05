<script lang="ts">
  import type { Leader } from '@tiny-robots/classroom/view';
  import { flip } from 'svelte/animate';
  import { prefersReducedMotion } from 'svelte/motion';
  import { figure } from '../words.ts';
  import Named from './Named.svelte';

  interface Props {
    leaders: Leader[];
    label?: string;
    /** By robot name, for the teacher. */
    realNames?: ReadonlyMap<string, string>;
  }

  const { leaders, label = 'Top five', realNames }: Props = $props();
</script>

<ol aria-label={label}>
  {#each leaders as { name, rank, score } (name)}
    <li class={{ first: rank === 1 }} animate:flip={{ duration: prefersReducedMotion.current ? 0 : 400 }}>
      <b>{rank}</b>
      <Named {name}>{realNames?.get(name) ?? name}</Named>
      <b>{figure(score)} <span class="spoken">points</span></b>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 0.3em;
  }
  li {
    display: grid;
    grid-template-columns: 1em minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.3em;
    padding: 0.25em 0.6em;
    border-radius: 0.6em;
    background: var(--raised);
    font-weight: 500;
  }
  .first {
    background: var(--energy);
    color: var(--ink);
  }
</style>
