<script lang="ts">
  import { LIMITS } from '@tiny-robots/protocol/limits';
  import { createRoom } from '../app/entering.ts';
  import { lastName } from '../app/preferences.svelte.ts';
  import { Task } from '../app/task.svelte.ts';
  import PlanFields from '../classroom/parts/PlanFields.svelte';
  import { Plan } from '../classroom/plan.svelte.ts';
  import Button from '../kit/Button.svelte';
  import Field from '../kit/Field.svelte';
  import NameField from '../kit/NameField.svelte';
  import Notice from '../kit/Notice.svelte';
  import Title from '../kit/Title.svelte';

  const plan = new Plan('tournament');
  const task = new Task();
  let name = $state(lastName.value || 'Bolt');
  let title = $state('Workshop Cup');

  function create(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(() => createRoom('tournament', { title, ...plan.settings }, name));
  }
</script>

<Title text="Hold a tournament" />
<form class="panel stack" onsubmit={create}>
  <h1>Hold a tournament</h1>
  <NameField error={task.isAboutName ? task.message : ''} bind:value={name} />
  <Field label="Tournament name" required maxlength={LIMITS.nameLength} bind:value={title} />
  <PlanFields {plan} />
  {#if task.refusal && !task.isAboutName}<Notice alert>{task.message}</Notice>{/if}
  <Button type="submit" tone="primary" large disabled={!plan.settings} aria-disabled={task.busy}>
    Get an invitation
  </Button>
</form>

<style>
  form {
    width: min(100%, 34rem);
    margin: auto;
  }
</style>
