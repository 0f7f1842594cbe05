<script lang="ts">
  import type { Snippet } from 'svelte';
  import ClassDiagram from '../drawings/ClassDiagram.svelte';
  import { numberOf, PAINTS } from '../places.ts';
  import BugSheet from './BugSheet.svelte';
  import FlowSheet from './FlowSheet.svelte';
  import Groups from './Groups.svelte';
  import PosterSheet from './PosterSheet.svelte';
  import type { SheetProps } from './props.ts';

  const { children, ...props }: SheetProps & { children?: Snippet } = $props();
  const { book, game, sheet, medium = 'screen' } = $derived(props);
</script>

<section class={['stack', medium]} style:--paint={PAINTS[sheet.id]} aria-label={sheet.title}>
  <header>
    <b aria-hidden="true">{numberOf(sheet)}</b>
    <div class="words">
      <h2>{sheet.title}</h2>
      <p class="muted">{sheet.task}</p>
    </div>
    {@render children?.()}
  </header>
  {#if sheet.id === 'flowchart'}
    <FlowSheet {...props} />
  {:else if sheet.id === 'bugs'}
    <BugSheet {...props} />
  {:else if sheet.id === 'poster'}
    <PosterSheet {...props} />
  {:else if sheet.id === 'classes'}
    <div class={['workbook-columns', 'blueprint', { wide: medium !== 'blank' }]}>
      <Groups {book} {game} {sheet} />
      <ClassDiagram entries={book.entries} games={[game]} blank={medium === 'blank'} withObject />
    </div>
  {:else}
    <Groups {book} {game} {sheet} />
  {/if}
</section>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6em;
  }
  b {
    display: grid;
    place-items: center;
    width: 1.8em;
    height: 1.8em;
    border: 2px solid var(--ink);
    border-radius: 0.55em;
    background: var(--paint);
    color: var(--ink);
    font-size: 1.5em;
    rotate: -5deg;
  }
  .words {
    flex: 1 1 12em;
  }
  h2 {
    font-size: 1.4em;
  }
  .projector {
    --hints: none;
  }
  .blueprint {
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
  }
  @media (width >= 56rem) {
    .wide {
      grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    }
  }
</style>
