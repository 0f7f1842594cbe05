<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { ROBOT_POINTS } from '@tiny-robots/games/arena/view';
  import { LIMITS } from '@tiny-robots/protocol/limits';
  import Button from '../../kit/Button.svelte';
  import Field from '../../kit/Field.svelte';
  import Notice from '../../kit/Notice.svelte';
  import type { ArenaSetup } from './setup.svelte.ts';

  /** `field` is the path of what the server refused, if it is one of the moves. */
  const { setup, field, message }: { setup: ArenaSetup; field: string; message: string } = $props();
  const { robots, moves } = $derived(setup);

  const SIDES = [
    { side: 'left', title: 'Your robot' },
    { side: 'right', title: 'Their robot' },
  ] as const;
  const ROBOT_NUMBER = { type: 'number', required: true, min: ROBOT_POINTS.min, max: ROBOT_POINTS.max };
  const MOVE_NUMBER = { type: 'number', required: true, min: 0, max: LIMITS.movePoints };
  const faultyMove = $derived(Number(/moves\D(\d+)/.exec(field)?.[1] ?? -1));
</script>

<div class="robots">
  {#each SIDES as { side, title } (side)}
    <fieldset>
      <legend>{title}</legend>
      <div class="row">
        <Field label="Energy" context={title} {...ROBOT_NUMBER} bind:value={robots[side].energy} />
        <Field label="Shield" context={title} {...ROBOT_NUMBER} bind:value={robots[side].shield} />
      </div>
    </fieldset>
  {/each}
</div>
<fieldset class="stack">
  <legend>Moves for both robots</legend>
  <p class="muted">At least one must cost 0. You strike first.</p>
  {#each moves as move, index (move)}
    {const context = $derived(`Move ${index + 1}`)}
    <div class="move">
      <Field label="Name" {context} required maxlength={LIMITS.nameLength} bind:value={move.name} />
      <Field label="Cost" {context} {...MOVE_NUMBER} bind:value={move.energyCost} />
      <Field label="Impact" {context} {...MOVE_NUMBER} bind:value={move.impact} />
      <Button
        tone="quiet"
        aria-label="Remove move {index + 1}"
        disabled={moves.length === 1}
        onclick={() => moves.splice(index, 1)}
      >
        <X />
      </Button>
    </div>
    {#if index === faultyMove}<Notice alert>{message}</Notice>{/if}
  {/each}
  {#if field && faultyMove < 0}<Notice alert>{message}</Notice>{/if}
  <Button
    disabled={moves.length >= LIMITS.movesInMatch}
    onclick={() => moves.push({ name: '', energyCost: 1, impact: 1 })}
  >
    <Plus /> Add a move
  </Button>
</fieldset>

<style>
  .robots {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1rem;
  }
  legend {
    font-size: 1.1rem;
    font-weight: 600;
  }
  .stack {
    gap: 0.5rem;
  }
  .move {
    display: grid;
    grid-template-columns: 2.3fr 1fr 1fr auto;
    align-items: end;
    gap: 0.3rem;
    font-size: 0.9rem;
  }
</style>
