<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Play from '@lucide/svelte/icons/play';
  import Plus from '@lucide/svelte/icons/plus';
  import { setsOf, type Scoring } from '@tiny-robots/classroom/view';
  import { newToken } from '@tiny-robots/client';
  import { untrack } from 'svelte';
  import { saveFile } from '../../app/download.ts';
  import { router } from '../../app/router.svelte.ts';
  import Button from '../../kit/Button.svelte';
  import Choice from '../../kit/Choice.svelte';
  import ConfirmButton from '../../kit/ConfirmButton.svelte';
  import { counted } from '../../kit/counted.ts';
  import type { Desk } from '../teacher/desk.svelte.ts';
  import { tabPath } from '../teacher/places.ts';
  import { blankQuestion, SetDraft, type SavedSet } from './set-draft.svelte.ts';
  import SetEditor from './SetEditor.svelte';

  const SCORINGS: { value: Scoring; label: string; hint: string }[] = [
    { value: 'plain', label: 'A point each', hint: 'Every right answer is worth one point.' },
    {
      value: 'speed',
      label: 'Speed counts',
      hint: 'From 1,000 points at once, down to 500 at the time limit.',
    },
  ];

  const { desk }: { desk: Desk } = $props();
  const draft = untrack(() => new SetDraft(desk.room.id));
  const sets = $derived(setsOf(desk.view));
  let scoring = $state<Scoring>('plain');

  async function ask({ title, questions }: SavedSet): Promise<void> {
    const activity = {
      kind: 'together',
      game: 'questions',
      title,
      options: { title, questions, scoring },
    } as const;
    if (await desk.act({ type: 'start', activity })) router.go(tabPath('Lesson'));
  }

  async function download({ title, questions }: SavedSet): Promise<void> {
    const { questionsAsCsv } = await import('@tiny-robots/classroom/questions');
    saveFile(new Blob([questionsAsCsv(questions)], { type: 'text/csv' }), `${title}.csv`);
  }
</script>

{#if draft.set}
  <SetEditor {desk} bind:set={draft.set} onclose={() => (draft.set = null)} />
{:else}
  <section class="panel stack">
    <div class="spread">
      <h2>Your questions</h2>
      <Button
        tone={sets.length > 0 ? 'plain' : 'primary'}
        onclick={() => (draft.set = { id: newToken(), title: '', questions: [blankQuestion()] })}
      >
        <Plus /> New set
      </Button>
    </div>
    <p class="muted">
      Write questions, or import them from Kahoot, Blooket, Gimkit or Aiken. You ask them one at a time, and
      the projector shows how the class answered.
    </p>
    {#if sets.length > 0}<Choice legend="Scoring" options={SCORINGS} bind:value={scoring} />{/if}
  </section>
  <div class="panels">
    {#each sets as set (set.id)}
      <article class="panel stack" aria-label={set.title}>
        <h3>{set.title}</h3>
        <p class="muted">{counted(set.questions.length, 'question')}</p>
        <div class="row">
          <Button tone="primary" onclick={() => ask(set)}><Play /> Ask the class</Button>
          <Button onclick={() => (draft.set = structuredClone(set))}>Edit</Button>
          <Button onclick={() => download(set)}><Download /> CSV</Button>
          <ConfirmButton
            question="Delete this set?"
            consequence="Marks that it has earned are kept."
            yes="Yes, delete"
            no="Keep it"
            onconfirm={() => desk.act({ type: 'delete-set', id: set.id })}
          >
            Delete
          </ConfirmButton>
        </div>
      </article>
    {/each}
  </div>
{/if}
