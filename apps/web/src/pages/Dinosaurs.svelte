<script lang="ts">
  import Zap from '@lucide/svelte/icons/zap';
  import type { BotLevel } from '@tiny-robots/protocol';
  import { LIMITS } from '@tiny-robots/protocol/limits';
  import Dinosaur from '../art/Dinosaur.svelte';
  import { Starter } from '../games/grid/starter.svelte.ts';
  import Button from '../kit/Button.svelte';
  import Choice from '../kit/Choice.svelte';
  import Field from '../kit/Field.svelte';
  import NameField from '../kit/NameField.svelte';
  import Notice from '../kit/Notice.svelte';
  import Title from '../kit/Title.svelte';

  const MODES = [
    {
      value: 'hunt',
      label: 'Hunt',
      hint: `Up to ${LIMITS.gridPlayers} players clear the board together, against the clock.`,
    },
    { value: 'versus', label: 'Versus', hint: 'Take turns on a mirrored board. Whoever zaps more wins.' },
    { value: 'sandbox', label: 'Sandbox', hint: 'Place what you like and drive any robot. It never ends.' },
  ] as const;
  const BOARDS = {
    hunt: { rows: 20, cols: 30, dinosaurs: 40 },
    versus: { rows: 12, cols: 12, dinosaurs: 22 },
    sandbox: { rows: 50, cols: 50, dinosaurs: 0 },
  };
  const RIVALS: { value: BotLevel | undefined; label: string }[] = [
    { value: undefined, label: 'A friend' },
    { value: 'easy', label: 'Easy bot' },
    { value: 'medium', label: 'Medium bot' },
    { value: 'perfect', label: 'Hard bot' },
  ];
  const CLOCKS = [1, 3, 5, 10].map((minutes) => ({ value: 60 * minutes, label: `${minutes} min` }));

  const starter = new Starter('dinosaurs');
  let mode = $state<keyof typeof BOARDS>('hunt');
  let opponent = $state<BotLevel>();
  let seconds = $state(180);
  const boards = $state(BOARDS);

  function create(event: SubmitEvent): void {
    event.preventDefault();
    starter.start({
      mode,
      ...boards[mode],
      ...{ hunt: { seconds }, versus: { opponent }, sandbox: {} }[mode],
    });
  }
</script>

<Title text="Robots vs Dinosaurs" />
<form class="panel stack" onsubmit={create}>
  <div class="row">
    <div class="art"><Dinosaur /></div>
    <div class="words">
      <h1>Robots vs Dinosaurs</h1>
      <p class="muted">Drive up next to a dinosaur, then attack.</p>
    </div>
    <Button onclick={() => starter.start({ mode: 'quickstart' })}><Zap /> Quickstart</Button>
  </div>
  <div class="halves">
    <div class="stack">
      <NameField error={starter.nameError} bind:value={starter.name} />
      <Choice legend="Game" options={MODES} bind:value={mode} />
    </div>
    <div class="stack">
      <div class="numbers">
        <Field label="Rows" type="number" required {...LIMITS.gridSide} bind:value={boards[mode].rows} />
        <Field label="Columns" type="number" required {...LIMITS.gridSide} bind:value={boards[mode].cols} />
        <Field label="Dinosaurs" type="number" required min={0} bind:value={boards[mode].dinosaurs} />
      </div>
      {#if mode === 'hunt'}<Choice legend="Time" options={CLOCKS} bind:value={seconds} />{/if}
      {#if mode === 'versus'}<Choice legend="Play against" options={RIVALS} bind:value={opponent} />{/if}
    </div>
  </div>
  {#if starter.otherError}<Notice alert>{starter.otherError}</Notice>{/if}
  <Button type="submit" tone="primary" large aria-disabled={starter.task.busy}>Set up the board</Button>
</form>

<style>
  form {
    width: min(100%, 54rem);
    margin: auto;
  }
  .art {
    width: clamp(3.5rem, 10vw, 5.5rem);
  }
  .words {
    flex: 1 1 12rem;
  }
  .halves {
    display: flex;
    flex-wrap: wrap;
    gap: 0.9rem 2rem;
  }
  .halves > * {
    flex: 1 1 19rem;
  }
  .numbers {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.5rem;
  }
</style>
