<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import Button from '../../kit/Button.svelte';
  import Poster from '../drawings/Poster.svelte';
  import Paper from '../Paper.svelte';
  import Groups from './Groups.svelte';
  import type { SheetProps } from './props.ts';

  /** Inside the margins of both A4 and Letter. */
  const PAGE_HEIGHT_MM = 252;
  const PIXELS_A_MM = 96 / 25.4;
  const [LARGEST_POINTS, SMALLEST_POINTS] = [13, 3];

  const { book, game, sheet, team, family, medium = 'screen' }: SheetProps = $props();
  const poster = $derived({ entries: book.entries, team, theme: family?.title ?? 'Our theme' });
  let printed = $state<HTMLElement>();

  function fitOnOnePage(): void {
    for (let points = LARGEST_POINTS; printed && points >= SMALLEST_POINTS; points -= 0.5) {
      printed.style.fontSize = `${points}pt`;
      if (printed.offsetHeight <= PAGE_HEIGHT_MM * PIXELS_A_MM) return;
    }
  }
</script>

<svelte:window onbeforeprint={fitOnOnePage} />
{#if book.doc}<Groups {book} {game} {sheet} />{/if}
<Poster {...poster} blank={medium === 'blank'} />
{#if medium === 'screen'}
  <div><Button onclick={() => print()}><Printer /> Print the poster</Button></div>
  <Paper>
    <div class="printed" bind:this={printed} style:--poster-height="{PAGE_HEIGHT_MM - 2}mm">
      <Poster {...poster} upright />
    </div>
  </Paper>
{/if}

<style>
  .printed {
    --poster-ground: #fff;
  }
  /* A blank workbook that is printed from this sheet comes later on the page, and goes alone. */
  :global(.workbook-paper:has(~ .workbook-paper)) {
    display: none;
  }
</style>
