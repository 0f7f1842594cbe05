<!-- The robots of those who have joined. -->
<script lang="ts">
  import Named from './Named.svelte';

  const { names, most = Infinity }: { names: string[]; most?: number } = $props();
</script>

<ul aria-label="Who has joined">
  {#each names.slice(-most) as name (name)}<li><Named {name} /></li>{/each}
  {#if names.length > most}<li>and {names.length - most} more</li>{/if}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.2em, 1fr));
    gap: 0.3em;
  }
  li {
    display: grid;
    align-items: center;
    min-height: 2.6em;
    padding: 0.1em 0.4em;
    border-radius: 0.6em;
    background: var(--raised);
    font-weight: 500;
    overflow-wrap: anywhere;
    animation: arrive 0.3s;
  }
  @keyframes arrive {
    from {
      scale: 0.5;
    }
  }
</style>
