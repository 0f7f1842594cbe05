<script lang="ts">
  import Button from '../../kit/Button.svelte';
  import Notice from '../../kit/Notice.svelte';
  import { counted } from '../words.ts';
  import type { Desk } from './desk.svelte.ts';
  import { RosterDraft } from './roster-draft.svelte.ts';
  import RosterPreview from './RosterPreview.svelte';

  const { desk, ondone }: { desk: Desk; ondone: () => void } = $props();
  const draft = new RosterDraft();
  const count = $derived(draft.roster.students.length);
  let text = $state('');

  function take(file: File | undefined): void {
    if (!file) return;
    text = '';
    void draft.read(file);
  }

  function drop(event: DragEvent): void {
    if (!event.dataTransfer?.files[0]) return;
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} ondrop={drop} />

<section class="panel stack">
  <h2>Import a roster</h2>
  <p class="muted">
    A roster is optional. With one, you see who is missing, and the report goes back into your gradebook.
    Students who are already in the class keep their marks.
  </p>
  <div class="panels">
    <label>
      Paste names, or cells from a spreadsheet
      <textarea
        rows="4"
        spellcheck="false"
        bind:value={text}
        oninput={(event) => draft.read(event.currentTarget.value)}></textarea>
    </label>
    <label class="drop">
      Or drop a CSV or xlsx file here
      <input
        type="file"
        accept=".csv,.tsv,.txt,.xlsx"
        onclick={(event) => (event.currentTarget.value = '')}
        onchange={(event) => take(event.currentTarget.files?.[0])}
      />
    </label>
  </div>
  {#if draft.problem}<Notice alert>{draft.problem}</Notice>{/if}
  {#if draft.layout.roles.length > 0}
    <RosterPreview {draft} />
    <Button
      tone="primary"
      large
      disabled={count === 0}
      onclick={async () => (await desk.act({ type: 'roster', ...draft.roster })) && ondone()}
    >
      Add {counted(count, 'student')}
    </Button>
  {/if}
</section>

<style>
  label {
    display: grid;
    gap: 0.25rem;
    font-weight: 500;
  }
  textarea {
    padding: 0.5rem;
    border: 2px solid var(--edge);
    border-radius: 0.7rem;
    background: var(--page);
    color: inherit;
    font: inherit;
    resize: vertical;
  }
  .drop {
    align-self: stretch;
    place-content: center;
    padding: 1rem;
    border: 2px dashed var(--edge);
    border-radius: 0.7rem;
    cursor: pointer;
  }
  input {
    width: 100%;
    min-height: 2rem;
  }
  input::file-selector-button {
    font: inherit;
  }
</style>
