<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { ROW_KINDS, rowOf, targetKey, textAt } from '@tiny-robots/classroom/workbook';
  import type { GameList } from '@tiny-robots/protocol';
  import { untrack } from 'svelte';
  import { api, client } from '../../app/server.ts';
  import Select from '../../classroom/parts/Select.svelte';
  import Button from '../../kit/Button.svelte';
  import { choose } from '../book.svelte.ts';
  import BugRow from './BugRow.svelte';
  import Groups from './Groups.svelte';
  import type { SheetProps } from './props.ts';
  import { Trials } from './trials.svelte.ts';

  const { book, game, sheet, family, medium = 'screen' }: SheetProps = $props();
  const { status } = client;
  const trials = new Trials();
  const target = $derived(textAt(book.entries, targetKey(game)));
  const rows = $derived(ROW_KINDS.map((kind) => ({ kind, row: rowOf(book.entries, game, kind) })));
  const outcomes = $derived(rows.map(({ row }) => trials.outcomeOf(target, row)));
  const green = $derived(
    outcomes.filter((outcome) => outcome && 'passed' in outcome && outcome.passed).length,
  );
  let games = $state.raw<GameList['games']>([]);
  const options = $derived([
    { value: '', label: 'Choose a game' },
    ...games
      .filter(({ factory }) => factory)
      .toSorted(
        (first, second) => Number(second.family === family?.title) - Number(first.family === family?.title),
      )
      .map(({ id, title }) => ({ value: id, label: title })),
  ]);

  const run = (which = rows): Promise<void> =>
    trials.run(
      target,
      which.map(({ row }) => row),
    );

  // Whoever opens the sheet, the teacher included, sees what its rows do now.
  $effect(() => {
    if ($status !== 'online' || medium === 'blank') return;
    untrack(() => {
      if (target) void run(rows.filter(({ row }) => row.isWritten));
      api<GameList>('/games').then(
        (list) => (games = list.games),
        () => undefined,
      );
    });
  });
</script>

{#if medium === 'screen'}
  <div class="row controls">
    {#if book.doc}
      <div class="target">
        <Select
          label="Run against"
          {options}
          value={target}
          onpick={(id) => choose(book.doc, { [targetKey(game)]: id })}
        />
      </div>
    {/if}
    <Button tone="primary" disabled={!target} onclick={() => trials.isRunning || run()}>
      <Play /> Run the tests
    </Button>
    <p role="status">{outcomes.some(Boolean) ? `${green} of ${rows.length} green` : ''}</p>
  </div>
  {#if book.doc}
    <p class="muted help">
      A set-up looks like <span class="code">difficulty=hard</span>, <span class="code">seed=7</span> or, for
      Vault Breaker, <span class="code">secret=427</span>. The same seed always deals the same game. As an
      input,
      <span class="code">(blank)</span> sends an empty line and <span class="code">(wait)</span> lets the clock
      run out.
    </p>
  {/if}
{/if}
<ol class={book.doc || medium === 'blank' ? 'stack' : 'workbook-columns'}>
  {#each rows as { kind, row }, index (kind)}
    <BugRow {book} {kind} {row} outcome={outcomes[index]} blank={medium === 'blank'} />
  {/each}
</ol>
<Groups {book} {game} {sheet} />

<style>
  .controls {
    align-items: end;
  }
  .target {
    flex: 0 1 20rem;
    min-width: 0;
  }
  [role='status'] {
    padding-bottom: 0.5rem;
    font-size: 1.15rem;
    font-weight: 600;
  }
  .help {
    font-size: 0.9rem;
  }
  ol {
    --column: 12em;
    gap: 0.5em;
  }
</style>
