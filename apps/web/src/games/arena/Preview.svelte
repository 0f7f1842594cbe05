<script lang="ts">
  import { other, sideOf, type Board } from '@tiny-robots/games/arena/view';
  import Stat from '../../art/Stat.svelte';
  import Meter from '../../kit/Meter.svelte';

  const { shared, names }: { shared: Board; names: string[] } = $props();
</script>

<div>
  {#each [shared.left, other(shared.left)] as seat (seat)}
    <Meter
      label="{names[seat]}’s shield"
      value={shared.robots[seat].shield}
      max={shared.sides[sideOf(shared, seat)].shield}
      colour="var(--shield)"
    >
      {#snippet icon()}<Stat of="shield" />{/snippet}
    </Meter>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1rem;
    font-size: 1.2rem;
  }
</style>
