<!-- The teacher's side of a question round: the question as the class sees it, and the button that moves it on. -->
<script lang="ts">
  import type { RoundTypes } from '@tiny-robots/classroom/view';
  import type { View } from '@tiny-robots/protocol';
  import Button from '../../kit/Button.svelte';
  import Trouble from '../../room/Trouble.svelte';
  import ChildRoom from '../parts/ChildRoom.svelte';
  import type { Desk } from '../teacher/desk.svelte.ts';

  const { desk, id }: { desk: Desk; id: string } = $props();
  const realNames = $derived(new Map(desk.pupils.map(({ robot, card }) => [robot, card.name])));

  function labelOf({ number, count, question, reveal }: RoundTypes['shared']): string {
    if (!question) return 'Ask the first question';
    if (!reveal) return 'Show the answer';
    return number < count ? 'Next question' : 'Finish';
  }
</script>

<ChildRoom lesson={desk} {id}>
  {#snippet board({ room, snapshot, screens })}
    {const view = $derived(snapshot.view as View<RoundTypes>)}
    {const typed = $derived(
      Object.entries(view.host?.answers ?? {}).filter(([, answer]) => typeof answer === 'string'),
    )}
    {const lead = $derived(snapshot.legal?.[0])}
    <div class="stack">
      <Trouble {room} />
      <Button
        tone="primary"
        large
        aria-disabled={!lead || !room.canAct}
        onclick={() => lead && room.play(lead)}
      >
        {labelOf(view.shared)}
      </Button>
      <screens.Board
        {view}
        seat={null}
        legal={[]}
        events={room.state.events}
        secondsLeft={room.secondsLeft}
      />
      {#if typed.length > 0}
        <section class="panel stack">
          <h2>Typed answers, which only you see</h2>
          <ul>
            {#each typed as [seat, answer] (seat)}
              <li><b>{realNames.get(view.players[Number(seat)]?.name ?? '')}:</b> {answer}</li>
            {/each}
          </ul>
        </section>
      {/if}
    </div>
  {/snippet}
</ChildRoom>
