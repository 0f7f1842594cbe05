<script lang="ts">
  const { words }: { words: string[] } = $props();
</script>

<ul aria-label="Settings">
  {#each words as word (word)}<li>{word}</li>{/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  li {
    padding: 0.1rem 0.6rem;
    border-radius: 1rem;
    background: var(--raised);
    font-size: 0.85rem;
    font-weight: 500;
  }
</style>
