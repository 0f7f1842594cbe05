<script lang="ts">
  import Button from '../../kit/Button.svelte';
  import { counted } from '../../kit/counted.ts';
  import Notice from '../../kit/Notice.svelte';
  import Intake from '../parts/Intake.svelte';
  import type { Desk } from './desk.svelte.ts';
  import { RosterDraft } from './roster-draft.svelte.ts';
  import RosterPreview from './RosterPreview.svelte';

  const { desk, ondone }: { desk: Desk; ondone: () => void } = $props();
  const draft = new RosterDraft();
  const count = $derived(draft.roster.students.length);
</script>

<section class="panel stack">
  <h2>Import a roster</h2>
  <p class="muted">
    A roster is optional. With one, you see who is missing, and the report goes back into your gradebook.
    Students who are already in the class keep their marks.
  </p>
  <Intake
    paste="Paste names, or cells from a spreadsheet"
    drop="Or drop a CSV or xlsx file here"
    onread={(source) => draft.read(source)}
  />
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
