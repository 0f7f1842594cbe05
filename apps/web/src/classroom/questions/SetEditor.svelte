<script lang="ts">
  import Down from '@lucide/svelte/icons/arrow-down';
  import Up from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Question } from '@tiny-robots/classroom/view';
  import Button from '../../kit/Button.svelte';
  import ConfirmButton from '../../kit/ConfirmButton.svelte';
  import Field from '../../kit/Field.svelte';
  import Notice from '../../kit/Notice.svelte';
  import type { Desk } from '../teacher/desk.svelte.ts';
  import QuestionFields from './QuestionFields.svelte';
  import { blankQuestion, faultOfDraft, tidied, type SavedSet } from './set-draft.svelte.ts';

  let { desk, set = $bindable(), onclose }: { desk: Desk; set: SavedSet; onclose: () => void } = $props();
  let importing = $state(false);
  let hasTried = $state(false);
  const headings = $state<HTMLElement[]>([]);
  const faults = $derived(set.questions.map(faultOfDraft));
  const firstFault = $derived(faults.findIndex(Boolean));

  function shift(from: number, by: number): void {
    set.questions.splice(from + by, 0, ...set.questions.splice(from, 1));
    // The keyboard and the screen follow the question to its new place.
    headings[from + by]?.focus();
  }

  function add(imported: Question[]): void {
    set.questions = [...set.questions.filter(({ text }) => text.trim()), ...imported];
    importing = false;
  }

  async function save(): Promise<void> {
    hasTried = true;
    if (firstFault >= 0) return;
    const { id, title, questions } = set;
    const saved = await desk.act({
      type: 'save-set',
      id,
      title: title.trim() || 'Questions',
      questions: questions.map(tidied),
    });
    if (saved) onclose();
    else scrollTo(0, 0);
  }
</script>

<section class="panel stack">
  <h2>Question set</h2>
  <Field label="Title" maxlength={80} bind:value={set.title} />
  <p class="muted">
    Put code in backticks, as in <kbd>`x = 1`</kbd>. A program can go between two lines of <kbd>```</kbd>.
  </p>
  <div class="row">
    <Button aria-expanded={importing} onclick={() => (importing = !importing)}>Import questions</Button>
  </div>
</section>
{#if importing}
  {#await import('./QuestionImport.svelte') then { default: QuestionImport }}<QuestionImport
      onadd={add}
    />{/await}
{/if}
{#each set.questions.keys() as index (index)}
  <section class="panel stack" aria-label="Question {index + 1}">
    <div class="spread">
      <h3 tabindex="-1" bind:this={headings[index]}>Question {index + 1}</h3>
      <div class="row">
        <Button tone="quiet" aria-label="Move up" disabled={index === 0} onclick={() => shift(index, -1)}>
          <Up />
        </Button>
        <Button
          tone="quiet"
          aria-label="Move down"
          disabled={index === set.questions.length - 1}
          onclick={() => shift(index, 1)}
        >
          <Down />
        </Button>
        <Button tone="quiet" aria-label="Delete question" onclick={() => set.questions.splice(index, 1)}>
          <Trash />
        </Button>
      </div>
    </div>
    <QuestionFields bind:question={set.questions[index] as Question} />
    {#if hasTried && faults[index]}<Notice>{faults[index]}.</Notice>{/if}
  </section>
{/each}
{#if hasTried && firstFault >= 0}<Notice alert>
    Question {firstFault + 1} is not ready. {faults[firstFault]}.
  </Notice>{/if}
<div class="row">
  <Button onclick={() => set.questions.push(blankQuestion())}><Plus /> Add a question</Button>
  <Button tone="primary" onclick={save}>Save the set</Button>
  <ConfirmButton
    question="Discard your changes?"
    consequence="The set stays as it was last saved."
    yes="Yes, discard"
    no="Keep editing"
    onconfirm={onclose}
  >
    Discard
  </ConfirmButton>
</div>
