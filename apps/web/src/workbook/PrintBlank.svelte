<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { SHEETS } from '@tiny-robots/classroom/workbook';
  import { tick } from 'svelte';
  import Button from '../kit/Button.svelte';
  import Paper from './Paper.svelte';
  import SheetView from './sheets/SheetView.svelte';

  let isPrinting = $state(false);

  async function printBlank(): Promise<void> {
    isPrinting = true;
    await tick();
    print();
  }
</script>

<svelte:window onafterprint={() => (isPrinting = false)} />
<Button onclick={printBlank}><Printer /> Print a blank workbook</Button>
{#if isPrinting}
  <Paper>
    {#each SHEETS as sheet (sheet.id)}
      <div class={sheet.id}>
        {#if sheet.id !== 'idea'}<p class="names">
            <span>Team</span>{#if sheet.id !== 'poster'}<span>Game</span>{/if}
          </p>{/if}
        <SheetView book={{ entries: {} }} game={1} {sheet} team="" family={null} medium="blank" />
      </div>
    {/each}
  </Paper>
{/if}

<style>
  div {
    --blank-height: 60mm;
    --poster-ground: #fff;
    break-inside: avoid;
  }
  div + div {
    break-before: page;
  }
  .io {
    --blank-height: 52mm;
  }
  .features {
    --blank-height: 88mm;
  }
  .classes {
    --blank-height: 20mm;
  }
  .bugs {
    --blank-height: 24mm;
  }
  .poster {
    --blank-height: 17mm;
  }
  .names {
    display: flex;
    gap: 8mm;
    margin-bottom: 4mm;
  }
  span {
    flex: 1;
    border-bottom: 1px solid var(--line);
  }
</style>
