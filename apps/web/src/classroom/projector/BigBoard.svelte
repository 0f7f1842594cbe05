<!-- A game with nothing beside it. -->
<script lang="ts">
  import { endingOf, headline } from '../../room/outcome.ts';
  import type { RoomProps } from '../../room/props.ts';

  const { room, snapshot, screens }: RoomProps = $props();
  const { view } = $derived(snapshot);
</script>

<screens.Board {view} seat={null} legal={[]} events={room.state.events} secondsLeft={room.secondsLeft} />
{#if view.outcome}<p><b>{headline(screens, view, null)}</b> {endingOf(screens, view)}</p>{/if}

<style>
  p {
    padding: 0.5rem;
    font-size: 1.6rem;
    text-align: center;
  }
  b {
    color: var(--link);
  }
</style>
