<script lang="ts">
  import type { WaterBoard } from '@tiny-robots/games/factory/view';
  import { BLUE, box, PAPER, STEEL, type Shape } from '../../../art/shapes.ts';
  import Picture from '../art/Picture.svelte';
  import Key from '../parts/Key.svelte';
  import type { SceneProps } from '../play.ts';

  const DAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

  const { board }: SceneProps<WaterBoard> = $props();
  const today = $derived(board.days[board.chosen.length]);
  const depth = $derived((76 * board.tank) / board.capacity);
  const tank: Shape[] = $derived([
    ['M76 78h16v10', STEEL, 5],
    ['M14 16h64v76H14z', PAPER],
    [`M14 92v${-depth}h64v${depth}z`, BLUE],
    [box(9, 7, 74, 10, 4), STEEL],
    ['M14 35h10M14 54h10M14 73h10'],
  ]);
</script>

<div class="line week">
  <div class="pile">
    <div class="line">
      <Picture shapes={tank} size={6} />
      <p class="card">
        <b class="big">{board.tank}</b> of {board.capacity} L<br />Smiles: <b>{board.smiles}</b> of {board.goal}
      </p>
    </div>
    {#if today}
      <p class="ask">{DAYS[board.chosen.length]}: {today.chore}</p>
      <div class="ways">
        {#each today.ways as { name, litres }, at (at)}
          <Key text={at + 1}>
            {name} <span class="small">{litres} L<br />{at + 1} {at ? 'smiles' : 'smile'}</span>
          </Key>
        {/each}
      </div>
    {/if}
  </div>
  <div class="card">
    <table>
      <caption>Litres for 1, 2 or 3 smiles</caption>
      <thead><tr><th>Day</th><th>1</th><th>2</th><th>3</th><th>Rain after</th></tr></thead>
      <tbody>
        {#each board.days as { ways, rain }, day (day)}
          <tr class={{ go: day === board.chosen.length }}>
            <th scope="row">{DAYS[day]}</th>
            {#each ways as { litres }, at (at)}<td class={{ right: board.chosen[day] === at + 1 }}>
                {litres}{board.chosen[day] === at + 1 ? '✓' : ''}
              </td>{/each}
            <td>{rain ? `+${rain}` : '–'}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</div>

<style>
  .week {
    gap: 0.8rem 1.5rem;
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 7rem));
    gap: 0.3rem;
  }
  .ways > :global(button) {
    padding-inline: 0.2rem;
  }
  .ways span {
    display: block;
  }
  table {
    border-collapse: collapse;
  }
</style>
