<!-- A modal that is open for as long as it is on the page. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    wide?: boolean;
    onclose: () => void;
    /** Closing through the given function hands the focus back to where it was. */
    children: Snippet<[close: () => void]>;
  }

  const { title, wide = false, onclose, children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;
  const close = (): void => dialog.close();

  $effect(() => dialog.showModal());
</script>

<dialog bind:this={dialog} class={['panel', { wide }]} aria-labelledby={id} {onclose}>
  <div class="stack">
    <div class="head">
      <h2 {id}>{title}</h2>
      <Button tone="quiet" aria-label="Close" onclick={close}><X /></Button>
    </div>
    {@render children(close)}
  </div>
</dialog>

<style>
  dialog {
    width: 27rem;
    max-width: calc(100vw - 1rem);
    max-height: calc(100dvh - 1rem);
    color: inherit;
  }
  .wide {
    width: 56rem;
  }
  dialog::backdrop {
    background: #0c0920c0;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-block: -0.4rem;
  }
</style>
