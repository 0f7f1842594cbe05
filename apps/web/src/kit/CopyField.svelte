<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import Button from './Button.svelte';
  import Field from './Field.svelte';

  const { label, text }: { label: string; text: string } = $props();
  let row: HTMLElement;
  let copied = $state(false);

  // The asynchronous clipboard does not exist on a school network's plain HTTP.
  function copy(event: Event): void {
    row.querySelector('input')?.select();
    copied = document.execCommand('copy');
    if (copied) (event.currentTarget as HTMLElement).focus();
  }
</script>

<div bind:this={row}>
  <Field {label} value={text} readonly onfocus={(event) => event.currentTarget.select()} />
  <Button tone="primary" onclick={copy}>
    {#if copied}<Check />{:else}<Copy />{/if}
    <span aria-live="polite">{copied ? 'Copied' : 'Copy'}</span>
  </Button>
</div>

<style>
  div {
    display: flex;
    align-items: end;
    gap: 0.5rem;
    text-align: left;
  }
  div > :global(button) {
    flex: none;
    margin-bottom: 0.2rem;
  }
</style>
