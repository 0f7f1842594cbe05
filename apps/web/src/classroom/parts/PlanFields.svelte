<script lang="ts">
  import Button from '../../kit/Button.svelte';
  import Choice from '../../kit/Choice.svelte';
  import { counted } from '../../kit/counted.ts';
  import Notice from '../../kit/Notice.svelte';
  import type { Plan } from '../plan.svelte.ts';
  import { FORMATS } from '../words.ts';
  import Select from './Select.svelte';

  const MINUTES = [1, 2, 3, 4, 5, 8, 10, 15, 20, 30].map((value) => ({
    value,
    label: counted(value, 'minute'),
  }));
  const ROUNDS = [undefined, 1, 2, 3, 4, 5, 6, 7, 8].map((value) => ({
    value,
    label: `${value ?? 'Up to 4'}`,
  }));

  const { plan }: { plan: Plan } = $props();
  const isTournament = $derived(plan.kind === 'tournament');
</script>

{#if plan.loading.refusal}
  <Notice alert>
    The list of games did not load.
    {#snippet action()}<Button onclick={() => plan.load()}>Try again</Button>{/snippet}
  </Notice>
{:else if plan.preset}
  <Select
    label="Game"
    options={plan.presets.map((value) => ({ value, label: value.title, group: value.family }))}
    value={plan.preset}
    onpick={(preset) => (plan.chosen = preset)}
  />
{:else if !plan.loading.busy}
  <Notice>No game can be played this way. Choose another activity.</Notice>
{/if}
{#if isTournament}
  <Choice
    legend="Format"
    options={FORMATS}
    bind:value={() => plan.format, (format) => (plan.format = format)}
  />
{/if}
{#if plan.minutes !== null}
  <div class="row">
    <Select
      label={isTournament ? 'Longest round' : 'Time limit'}
      options={MINUTES}
      value={plan.minutes}
      onpick={(minutes) => (plan.minutes = minutes)}
    />
    {#if isTournament && plan.format === 'swiss'}
      <Select
        label="Rounds"
        options={ROUNDS}
        value={plan.rounds}
        onpick={(rounds) => (plan.rounds = rounds)}
      />
    {/if}
  </div>
{/if}
