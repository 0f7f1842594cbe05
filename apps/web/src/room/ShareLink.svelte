<script lang="ts">
  import Button from '../kit/Button.svelte';
  import CopyField from '../kit/CopyField.svelte';
  import Loading from '../kit/Loading.svelte';
  import Notice from '../kit/Notice.svelte';
  import QrCode from '../kit/QrCode.svelte';
  import { sharedAddress } from './address.ts';

  const { label, path }: { label: string; path: string } = $props();
  let address = $state(sharedAddress());
</script>

{#await address}
  <Loading text="Making the link…" />
{:then { base, onlyThisMachine }}
  <CopyField {label} text={base + path} />
  {#if onlyThisMachine}
    <Notice>
      Only this machine can open the link: <a href={path} target="_blank" rel="noopener">
        try it in a second tab
      </a>. For other devices and a QR code, start the server with <code>--lan</code>.
    </Notice>
  {:else}
    <QrCode text={base + path} label="{label} as a QR code" />
  {/if}
{:catch}
  <Notice alert>
    The link could not be made.
    {#snippet action()}<Button onclick={() => (address = sharedAddress())}>Try again</Button>{/snippet}
  </Notice>
{/await}

<style>
  code {
    white-space: nowrap;
  }
</style>
