<!-- A button for what cannot be undone: it asks first. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    question: string;
    consequence: string;
    yes: string;
    no: string;
    disabled?: boolean;
    onconfirm: () => void;
    children: Snippet;
  }

  const { question, consequence, yes, no, disabled = false, onconfirm, children: label }: Props = $props();
  let asking = $state(false);
</script>

<Button {disabled} onclick={() => (asking = true)}>{@render label()}</Button>
{#if asking}
  <Dialog title={question} onclose={() => (asking = false)}>
    {#snippet children(close)}
      <p>{consequence}</p>
      <div class="row">
        <Button onclick={close}>{no}</Button>
        <Button
          tone="danger"
          {disabled}
          onclick={() => {
            close();
            onconfirm();
          }}
        >
          {yes}
        </Button>
      </div>
    {/snippet}
  </Dialog>
{/if}
