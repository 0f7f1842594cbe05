<script lang="ts">
  import { createRoom } from '../app/entering.ts';
  import { lastName } from '../app/preferences.svelte.ts';
  import { router } from '../app/router.svelte.ts';
  import { Task } from '../app/task.svelte.ts';
  import CustomRules from '../games/arena/CustomRules.svelte';
  import { ArenaSetup } from '../games/arena/setup.svelte.ts';
  import { BOT_LEVELS } from '../games/bots.ts';
  import Button from '../kit/Button.svelte';
  import Choice from '../kit/Choice.svelte';
  import NameField from '../kit/NameField.svelte';
  import Notice from '../kit/Notice.svelte';
  import Title from '../kit/Title.svelte';

  const RIVALS = [
    { value: 'friend', label: 'A friend' },
    { value: 'bot', label: 'A bot' },
  ] as const;
  const RULES = [
    { value: 'draft', label: 'Draft', hint: 'Pick moves from a fair deal, then fight with them.' },
    { value: 'classic', label: 'Classic', hint: 'Jab, Spark and Guard Tap. Striking first is a big edge.' },
    { value: 'custom', label: 'Custom', hint: 'Classic rules, with your own robots and moves.' },
  ] as const;
  const CLOCKS = [null, 10, 30, 60].map((value) => ({ value, label: value ? `${value} s` : 'None' }));
  const LENGTHS = [
    { value: false, label: 'One leg' },
    { value: true, label: 'Two legs', hint: 'The same deal twice, with the sides swapped.' },
  ];

  const setup = new ArenaSetup();
  if (router.query('against') === 'bot') setup.against = 'bot';
  const task = new Task();
  let name = $state(lastName.value || 'Bolt');
  const isAboutMoves = $derived(setup.rules === 'custom' && task.field.includes('moves'));

  function create(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(() => createRoom('arena', setup.options, name));
  }
</script>

<Title text="Make a match" />
<form class="panel stack" onsubmit={create}>
  <h1>Make a match</h1>
  <div class="columns">
    <div class="stack">
      <NameField error={task.isAboutName ? task.message : ''} bind:value={name} />
      <Choice legend="Play against" options={RIVALS} bind:value={setup.against} />
      {#if setup.against === 'bot'}<Choice
          legend="Bot strength"
          options={BOT_LEVELS}
          bind:value={setup.level}
        />{/if}
    </div>
    <div class="stack">
      <Choice legend="Rules" options={RULES} bind:value={setup.rules} />
      <Choice legend="Clock for each turn" options={CLOCKS} bind:value={setup.turnSeconds} />
      <Choice legend="Length" options={LENGTHS} bind:value={setup.series} />
    </div>
  </div>
  {#if setup.rules === 'custom'}
    <CustomRules {setup} field={isAboutMoves ? task.field : ''} message={task.message} />
  {/if}
  {#if task.refusal && !task.isAboutName && !isAboutMoves}<Notice alert>{task.message}</Notice>{/if}
  <Button type="submit" tone="primary" large aria-disabled={task.busy}>
    {task.busy ? 'Setting the table…' : setup.against === 'bot' ? 'Start the match' : 'Get an invitation'}
  </Button>
</form>

<style>
  form {
    width: min(100%, 52rem);
    margin: auto;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 0.9rem 2rem;
  }
</style>
