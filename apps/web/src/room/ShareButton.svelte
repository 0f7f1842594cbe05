<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import Button from '../kit/Button.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import ShareLink from './ShareLink.svelte';

  const { label, path }: { label: string; path: string } = $props();
  let open = $state(false);
</script>

<Button onclick={() => (open = true)}><Share /> {label}</Button>
{#if open}
  <Dialog title="Share this match" onclose={() => (open = false)}>
    <p class="muted">Anyone with this link can watch. It never gives them a seat.</p>
    <ShareLink {label} {path} />
  </Dialog>
{/if}
