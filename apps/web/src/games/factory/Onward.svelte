<script lang="ts">
  import { DIFFICULTIES, type FactoryTypes } from '@tiny-robots/games/factory/view';
  import type { View } from '@tiny-robots/protocol';
  import { createRoom } from '../../app/entering.ts';
  import { Task } from '../../app/task.svelte.ts';
  import Button from '../../kit/Button.svelte';
  import Notice from '../../kit/Notice.svelte';

  const { view, seat }: { view: View<FactoryTypes>; seat: number } = $props();
  const { game, difficulty } = $derived(view.shared);
  const harder = $derived(DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) + 1]);
  const isAlone = $derived(view.players.every(({ bot }, of) => bot ?? of === seat));
  const task = new Task();
</script>

{#if view.parent === null}
  {#if harder && isAlone && view.outcome?.winner === seat}
    <Button
      tone="primary"
      onclick={() => task.run(() => createRoom(game, { difficulty: harder }, view.players[seat]?.name ?? ''))}
    >
      Try {harder}
    </Button>
  {/if}
  <Button href="/factory">More games</Button>
  {#if task.refusal}<Notice alert>{task.message}</Notice>{/if}
{/if}
