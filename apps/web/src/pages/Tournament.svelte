<script lang="ts">
  import { untrack } from 'svelte';
  import { savedSeats, seatOfTab } from '../app/seats.ts';
  import { Lesson } from '../classroom/lesson.svelte.ts';
  import Crowd from '../classroom/parts/Crowd.svelte';
  import LessonGate from '../classroom/parts/LessonGate.svelte';
  import RunControls from '../classroom/parts/RunControls.svelte';
  import Floor from '../classroom/student/Floor.svelte';
  import Button from '../kit/Button.svelte';
  import ConfirmButton from '../kit/ConfirmButton.svelte';
  import { counted } from '../kit/counted.ts';
  import Message from '../kit/Message.svelte';
  import Title from '../kit/Title.svelte';
  import Invitation from '../room/Invitation.svelte';
  import ShareButton from '../room/ShareButton.svelte';

  const { id }: { id: string } = $props();
  const lesson = untrack(
    () => new Lesson(id, seatOfTab(id) ?? savedSeats().find(({ room }) => room === id) ?? null),
  );
</script>

<LessonGate {lesson} game="tournament">
  {#snippet shut(reason)}<Message title="This tournament will not open" mood="out">
      {reason}
    </Message>{/snippet}

  {const { view, code, seat } = $derived(lesson.snapshot)}
  {const entrant = $derived(lesson.tournament?.entrants.find(({ seats }) => seats[0] === seat))}
  {#if view.status === 'waiting'}
    <Title text={view.shared.title} />
    <div class="sheet panels waiting">
      <div class="stack">
        <h1>{view.shared.title}</h1>
        <p class="muted" role="status">
          {#if seat !== undefined}You are <b>{lesson.robotOf(seat)}</b>.{/if}
          {counted(view.players.length, 'player')} so far.
          {view.host ? 'Start when everyone is here.' : 'The host starts it.'}
        </p>
        <Crowd names={view.players.map(({ name }) => name)} />
        {#if view.host}
          <Button
            tone="primary"
            large
            disabled={view.players.length < 2}
            onclick={() => lesson.act({ type: 'start' })}
          >
            Start the tournament
          </Button>
          <ConfirmButton
            question="Cancel the tournament?"
            consequence="Its code and its links stop working, for everyone."
            yes="Yes, cancel it"
            no="Keep it"
            onconfirm={() => lesson.room.erase()}
          >
            Cancel the tournament
          </ConfirmButton>
        {/if}
        <ShareButton label="Spectator link" path="/watch/{id}" />
      </div>
      {#if code}<div class="panel stack"><Invitation {code} /></div>{/if}
    </div>
  {:else}
    <Floor {lesson}>
      <div class="row tools">
        {#if view.host}<RunControls {lesson} />{/if}
        {#if lesson.running && entrant && entrant.out !== 'withdrawn'}
          <ConfirmButton
            question="Leave the tournament?"
            consequence="You will not be paired again. Your points stay."
            yes="Yes, leave"
            no="Stay in"
            onconfirm={() => lesson.act({ type: 'withdraw' })}
          >
            Leave the tournament
          </ConfirmButton>
        {/if}
        <ShareButton label="Spectator link" path="/watch/{id}" />
        {#if code}<p class="chip">Code for latecomers <span class="letters">{code}</span></p>{/if}
      </div>
    </Floor>
  {/if}
</LessonGate>

<style>
  .waiting {
    width: min(100%, 62rem);
    margin-block: auto;
  }
  .tools {
    justify-content: center;
  }
</style>
