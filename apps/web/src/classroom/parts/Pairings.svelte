<!-- A round's matches, each with a way to see it. The host can correct their results. -->
<script lang="ts">
  import type { Pairing, Result, Tournament } from '@tiny-robots/classroom/view';
  import Button from '../../kit/Button.svelte';
  import { roundName } from '../words.ts';
  import Scroller from './Scroller.svelte';
  import Select from './Select.svelte';

  interface Props {
    tournament: Tournament;
    labelOf: (entrant: number) => string;
    onsee: (room: string, replay: boolean) => void;
    oncorrect?: (round: number, match: number, result: Result) => unknown;
  }

  const { tournament, labelOf, onsee, oncorrect }: Props = $props();
  const count = $derived(tournament.rounds.length);
  let round = $derived(count - 1);
  const rounds = $derived(
    tournament.rounds.map((_, value) => ({ value, label: roundName(tournament, value) })),
  );

  function resultsFor(
    { result }: Pairing,
    [left, right]: string[],
  ): { value: Result | null; label: string }[] {
    return [
      ...(result === null ? [{ value: null, label: 'In play' }] : []),
      { value: 'left', label: `${left} won` },
      { value: 'right', label: `${right} won` },
      ...(tournament.format === 'knockout' ? [] : [{ value: 'draw' as const, label: 'Draw' }]),
      { value: 'neither', label: 'Neither played' },
    ];
  }
</script>

<Select label="Matches of" options={rounds} value={round} onpick={(picked) => (round = picked)} />
<Scroller label="Matches">
  <ul>
    {#each tournament.rounds[round] ?? [] as pairing, match (match)}
      {const names = $derived(
        [pairing.left, pairing.right].flatMap((side) => (side === null ? [] : labelOf(side))),
      )}
      {const title = $derived(names.join(' vs '))}
      {const results = $derived(resultsFor(pairing, names))}
      {#if names.length > 0}
        <li>
          <b>{title}</b>
          {#if names.length === 1}
            <span class="muted">Bye</span>
          {:else if oncorrect}
            <Select
              bare
              label="Result of {title}"
              options={results}
              value={pairing.result}
              onpick={(result) => result && oncorrect(round, match, result)}
            />
          {:else}
            <span class="muted">{results.find(({ value }) => value === pairing.result)?.label}</span>
          {/if}
          {#each pairing.rooms as room, index (room)}
            {const isLive = $derived(pairing.live && index === pairing.rooms.length - 1)}
            <Button onclick={() => onsee(room, !isLive)}>
              {isLive ? 'Watch' : 'Replay'}{index > 0 ? ' decider' : ''} <span class="spoken">{title}</span>
            </Button>
          {/each}
        </li>
      {/if}
    {/each}
  </ul>
</Scroller>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.6rem;
    padding: 0.45rem 0.2rem;
    border-bottom: 1px solid var(--line);
  }
  b {
    flex: 1 1 14rem;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
</style>
