<!-- One room of the class: live while it lasts, and a replay once it is over. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Presentation from '@lucide/svelte/icons/presentation';
  import Button from '../../kit/Button.svelte';
  import ChildRoom from '../parts/ChildRoom.svelte';
  import type { Desk } from './desk.svelte.ts';
  import { pathWith } from './places.ts';

  const NAMES_SHOWN = 4;

  const { desk, room }: { desk: Desk; room: string } = $props();
  const { spotlight, paused } = $derived(desk.shared);
  const players = $derived(
    desk.pupils.filter(
      ({ student }) =>
        student.room === room || Object.values(student.marks).some((mark) => mark?.rooms.includes(room)),
    ),
  );
  let openings = $state(0);
</script>

<div class="row">
  <Button href={pathWith('room', null)}><ArrowLeft /> Back</Button>
  <p class="muted">
    {players.length > NAMES_SHOWN
      ? `${players.length} students`
      : players.map(({ card, robot }) => `${card.name} is ${robot}`).join(' · ')}
  </p>
  <Button onclick={() => desk.act({ type: paused ? 'resume' : 'pause' })}>
    {paused ? 'Carry on' : 'Eyes up'}
  </Button>
  <Button
    tone="primary"
    onclick={() => desk.act({ type: 'spotlight', room: spotlight === room ? null : room })}
  >
    <Presentation />
    {spotlight === room ? 'Stop projecting' : 'Project this'}
  </Button>
</div>
{#key `${room} ${openings}`}
  <ChildRoom lesson={desk} id={room} replay --above="3.4rem">
    {#snippet onward()}<Button onclick={() => openings++}>Replay</Button>{/snippet}
  </ChildRoom>
{/key}

<style>
  .row {
    margin-bottom: 0.7rem;
  }
  p {
    flex: 1 1 12rem;
    overflow-wrap: anywhere;
  }
</style>
