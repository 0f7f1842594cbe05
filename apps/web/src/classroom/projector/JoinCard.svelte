<!-- How to get in, large enough for the back row. -->
<script lang="ts">
  import Notice from '../../kit/Notice.svelte';
  import QrCode from '../../kit/QrCode.svelte';
  import type { Address } from '../../room/address.ts';

  const { address, code, locked }: { address?: Address; code: string; locked: boolean } = $props();
</script>

<section class="panel" aria-label="How to join">
  <p>Go to <b>{address?.base.replace(/^http:\/\//, '')}</b></p>
  <p class="muted">and type the code</p>
  <p class="letters code" data-testid="code">{code}</p>
  {#if address?.onlyThisMachine}
    <Notice alert>Students cannot reach this address. Start the server with <code>--lan</code>.</Notice>
  {:else if address}
    <QrCode text="{address.base}/join/{code}" label="The join link as a QR code" />
  {/if}
  {#if locked}<p class="chip">Locked: you need your pass</p>{/if}
</section>

<style>
  section {
    display: grid;
    align-content: center;
    justify-items: center;
    gap: 0.1em;
    font-size: clamp(1.1rem, 2.1vw, 1.7rem);
    text-align: center;
    overflow-wrap: anywhere;
  }
  b {
    display: block;
    color: var(--link);
    font-size: 1.25em;
  }
  .code {
    font-size: 2.6em;
    line-height: 1.1;
  }
  section > :global(svg) {
    width: min(100%, 38vh);
    margin-block: 0.3em;
  }
</style>
