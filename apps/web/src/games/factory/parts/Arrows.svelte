<!-- Four buttons, which the arrow keys and U, D, L and R also press. -->
<script lang="ts">
  import { FACINGS, type Facing } from '@tiny-robots/games/grid/view';
  import { DIRECTIONS } from '@tiny-robots/games/rescue/view';
  import { YELLOW } from '../../../art/shapes.ts';
  import { isTaken } from '../../grid/keys.ts';
  import { wayOfKey } from '../../rescue/step-key.ts';
  import Picture from '../art/Picture.svelte';
  import { getPlay } from '../play.ts';
  import Key from './Key.svelte';

  const { onstep }: { onstep: (way: Facing) => void } = $props();
  const play = getPlay();

  function onkeydown(event: KeyboardEvent): void {
    const way = wayOfKey(event.key);
    if (!way || !play.open || isTaken(event)) return;
    event.preventDefault();
    onstep(way);
  }
</script>

<svelte:window {onkeydown} />
<div class="line">
  {#each ['W', 'N', 'S', 'E'] as const as way (way)}
    <Key aria-label={DIRECTIONS[way]} onclick={() => onstep(way)}>
      <div style:rotate="{90 * FACINGS.indexOf(way)}deg">
        <Picture shapes={[['M50 6l42 46H66v40H34V52H8z', YELLOW]]} size={1.9} />
      </div>
    </Key>
  {/each}
</div>
