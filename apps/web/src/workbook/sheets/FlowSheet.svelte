<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { faultsOf, stepKey, stepsOf, type FlowStep, type StepKind } from '@tiny-robots/classroom/workbook';
  import { newToken } from '@tiny-robots/client';
  import { LIMITS } from '@tiny-robots/protocol/limits';
  import { tick } from 'svelte';
  import Button from '../../kit/Button.svelte';
  import Notice from '../../kit/Notice.svelte';
  import { choose } from '../book.svelte.ts';
  import Flowchart from '../drawings/Flowchart.svelte';
  import type { SheetProps } from './props.ts';
  import StepEditor from './StepEditor.svelte';

  const ADDITIONS: [StepKind, string][] = [
    ['step', 'Add a step'],
    ['decision', 'Add a decision'],
    ['end', 'Add an end'],
  ];

  const { book, game, medium }: SheetProps = $props();
  const steps = $derived(stepsOf(book.entries, game));
  const faults = $derived(faultsOf(steps));
  const isFull = $derived(steps.length >= LIMITS.flowchartSteps);
  let removed = $state.raw<FlowStep>();
  let list = $state<HTMLElement>();

  async function add(kind: StepKind): Promise<void> {
    const key = stepKey(game, newToken().slice(0, 8));
    // By chance, so that steps which two people add at once can still be told apart and reordered.
    const at = (steps.at(-1)?.at ?? 0) + 1 + Math.random();
    choose(book.doc, { [`${key}.at`]: `${at}`, [`${key}.kind`]: kind });
    await tick();
    list?.lastElementChild
      ?.querySelector('.editor')
      ?.shadowRoot?.querySelector<HTMLElement>('[role=textbox]')
      ?.focus();
  }

  function remove(step: FlowStep): void {
    choose(book.doc, { [`${step.key}.at`]: null });
    removed = step;
    list?.focus();
  }

  function putBack({ key, at }: FlowStep): void {
    choose(book.doc, { [`${key}.at`]: `${at}` });
    removed = undefined;
    list?.focus();
  }
</script>

{#if medium === 'blank'}
  <p>Draw a box for each step and a diamond for each decision. Write yes and no on a diamond’s arrows.</p>
  <div class="workbook-card space">
    <span class="workbook-tag">Start</span><span class="workbook-tag">End</span>
  </div>
{:else}
  <div class="workbook-columns flow">
    {#if book.doc}
      <div class="stack">
        <ol class="stack" aria-label="Steps" tabindex="-1" bind:this={list}>
          {#each steps as step, index (step.id)}
            <StepEditor {book} {steps} {step} {index} onremove={() => remove(step)} />
          {/each}
        </ol>
        {#if steps.length === 0}<p class="muted">
            What happens first? Add a step, and the chart draws itself.
          </p>{/if}
        <div class="row">
          {#each ADDITIONS as [kind, label] (kind)}
            <Button disabled={isFull} onclick={() => add(kind)}><Plus /> {label}</Button>
          {/each}
          {#if removed}
            <Button tone="quiet" onclick={() => removed && putBack(removed)}>
              <Undo /> Put the removed step back
            </Button>
          {/if}
        </div>
        {#if isFull}<p class="muted">A chart has at most {LIMITS.flowchartSteps} steps.</p>{/if}
      </div>
    {/if}
    <div class="stack chart">
      <Flowchart {steps} across={medium === 'projector'} />
      {#if faults.length > 0}<Notice>{faults.join(' ')}</Notice>{/if}
    </div>
  </div>
{/if}

<style>
  .flow {
    --column: 24em;
    align-items: start;
  }
  ol {
    gap: 0.5rem;
  }
  .chart {
    position: sticky;
    top: calc(var(--bar) + 0.5rem);
  }
  .space {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    height: 205mm;
  }
</style>
