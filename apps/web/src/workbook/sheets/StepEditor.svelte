<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Field, FlowStep } from '@tiny-robots/classroom/workbook';
  import { tick } from 'svelte';
  import Select from '../../classroom/parts/Select.svelte';
  import Button from '../../kit/Button.svelte';
  import Answer from '../Answer.svelte';
  import { choose, type Book } from '../book.svelte.ts';
  import { STEP_PAINTS } from '../drawings/flow-layout.ts';

  interface Props {
    book: Book;
    steps: FlowStep[];
    step: FlowStep;
    index: number;
    onremove: () => void;
  }

  const KINDS = { step: 'Step', decision: 'Decision', end: 'End' };
  const WAYS = { next: 'Then go to', yes: 'If yes, go to', no: 'If no, go to' };
  const TEXT: Field = { label: 'text', hint: '', length: 60, oneLine: true };

  const { book, steps, step, index, onremove }: Props = $props();
  const name = $derived(`${KINDS[step.kind]} ${index + 1}`);
  const targets = $derived([
    { value: null, label: 'Next in list' },
    ...steps.map(({ id, text }, each) => ({ value: id, label: `${each + 1}. ${text}` })),
  ]);

  /** Only this step's place changes, so that two people can each move one. */
  async function move(by: 1 | -1, { currentTarget }: Event): Promise<void> {
    const passed = steps[index + by]?.at;
    if (passed === undefined) return;
    const beyond = steps[index + 2 * by]?.at ?? passed + 2 * by;
    choose(book.doc, { [`${step.key}.at`]: `${(passed + beyond) / 2}` });
    await tick();
    (currentTarget as HTMLElement).focus();
  }
</script>

<li class="workbook-card">
  <div role="group" aria-label={name} class="stack">
    <div class="head">
      <span class="workbook-tag" style:--paint={STEP_PAINTS[step.kind]}>{name}</span>
      <Button
        tone="quiet"
        aria-label="Move up"
        aria-disabled={index === 0}
        onclick={(event: Event) => move(-1, event)}
      >
        <ArrowUp />
      </Button>
      <Button
        tone="quiet"
        aria-label="Move down"
        aria-disabled={index === steps.length - 1}
        onclick={(event: Event) => move(1, event)}
      >
        <ArrowDown />
      </Button>
      <Button tone="quiet" aria-label="Remove" onclick={onremove}><Trash /></Button>
    </div>
    <Answer {book} key="{step.key}.text" field={TEXT} context={name} bare />
    {#if step.arrows.length > 0}
      <div class="row">
        {#each step.arrows as { way, to, isChosen } (way)}
          <Select
            label={WAYS[way]}
            options={targets}
            value={(isChosen && steps[to]?.id) || null}
            onpick={(id) => choose(book.doc, { [`${step.key}.${way}`]: id })}
          />
        {/each}
      </div>
    {/if}
  </div>
</li>

<style>
  li {
    padding-top: 0.2em;
  }
  .stack {
    gap: 0.2rem;
  }
  .head {
    display: flex;
    align-items: center;
  }
  span {
    margin-right: auto;
  }
  .row {
    font-size: 0.9em;
  }
</style>
