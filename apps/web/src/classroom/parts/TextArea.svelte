<script lang="ts">
  import type { HTMLTextareaAttributes } from 'svelte/elements';

  let { label, value = $bindable(), ...rest }: HTMLTextareaAttributes & { label: string } = $props();
  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  <textarea {id} bind:value {...rest}></textarea>
</div>

<style>
  div {
    display: grid;
    gap: 0.25rem;
  }
  label {
    font-weight: 500;
  }
  textarea {
    padding: 0.5rem;
    border: 2px solid var(--edge);
    border-radius: 0.7rem;
    background: var(--page);
    color: inherit;
    font: inherit;
    resize: vertical;
  }
</style>
