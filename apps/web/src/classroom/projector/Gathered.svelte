<!-- Who is here: by team once there are teams. -->
<script lang="ts">
  import { counted } from '../../kit/counted.ts';
  import type { Lesson } from '../lesson.svelte.ts';
  import Crowd from '../parts/Crowd.svelte';
  import Named from '../parts/Named.svelte';

  const ROBOTS_SHOWN = 54;

  const { lesson }: { lesson: Lesson } = $props();
  const teams = $derived(lesson.shared.teams.filter(({ members }) => members.length > 0));
  const names = $derived(
    lesson.view.players.flatMap(({ name }, seat) =>
      lesson.snapshot.presence.awaySince[seat] === null ? name : [],
    ),
  );
</script>

<section class="stack">
  <h2>{names.length > 0 ? `${counted(names.length, 'robot')} here` : 'Waiting for the first robot…'}</h2>
  {#if teams.length > 0}
    <ul class="teams" aria-label="Teams">
      {#each teams as { name, members } (name)}
        <li class="panel">
          <h3>{name}</h3>
          {#each members as { seat } (seat)}<Named name={lesson.robotOf(seat)} />{/each}
        </li>
      {/each}
    </ul>
  {:else}
    <div style:font-size={names.length > 24 ? '1.05rem' : '1.4rem'}>
      <Crowd {names} most={ROBOTS_SHOWN} />
    </div>
  {/if}
</section>

<style>
  h2 {
    font-size: 1.8rem;
  }
  .teams {
    --head: 1.5em;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11.5rem, 1fr));
    gap: 0.5rem;
  }
  li {
    display: grid;
    align-content: start;
    gap: 0.2rem;
    padding: 0.5rem 0.6rem;
    font-size: 1.1rem;
  }
  h3 {
    color: var(--link);
    font-size: 1.05rem;
  }
</style>
