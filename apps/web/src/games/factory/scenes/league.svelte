<script lang="ts">
  import type { LeagueBoard } from '@tiny-robots/games/factory/view';
  import Robot from '../../../art/Robot.svelte';
  import { EMBLEMS } from '../art/emblems.ts';
  import Picture from '../art/Picture.svelte';
  import Key from '../parts/Key.svelte';
  import Lives from '../parts/Lives.svelte';
  import { getPlay, type SceneProps } from '../play.ts';

  const { board }: SceneProps<LeagueBoard> = $props();
  const play = getPlay();
  const totals = $state<Record<string, number>>({});
  const { match } = $derived(board);
  const totalOf = (team: string): number =>
    totals[`${board.matchesLeft} ${team}`] ?? board.table.find((row) => row.team === team)?.points ?? 0;
  const change = (team: string, by: number): number =>
    (totals[`${board.matchesLeft} ${team}`] = Math.max(0, totalOf(team) + by));
</script>

<Lives count={board.lives} />
{#if match}
  <p class="card go ask">{match.teams[0]} <b>{match.goals.join(' – ')}</b> {match.teams[1]}</p>
  <p>Bring their points up to date. Results to go: {board.matchesLeft}.</p>
{:else}
  <Picture shapes={EMBLEMS.league} size={4} />
  <p class="ask">
    {board.champion
      ? `The ${board.champion} are the champions!`
      : 'Who won? Goal difference settles a tie on points.'}
  </p>
{/if}
<div class="card">
  <table>
    <thead><tr><th>Team</th><th>Goals <span class="small">for–against</span></th><th>Points</th></tr></thead>
    <tbody>
      {#each board.table as { team, points, scored, conceded } (team)}
        <tr class={{ right: team === board.champion }}>
          <th scope="row">
            <span class="team">
              <span class="head"><Robot name={team} headOnly /></span>{#if match}{team}{:else}<Key
                  text={team}
                />{/if}
            </span>
          </th>
          <td>{scored}–{conceded}</td>
          <td>
            {#if play.open && match?.teams.includes(team)}
              <span class="team">
                <Key aria-label="A point less for {team}" onclick={() => change(team, -1)}>−</Key>
                <output>{totalOf(team)}</output>
                <Key aria-label="A point more for {team}" onclick={() => change(team, 1)}>+</Key>
              </span>
            {:else}<b>{points}</b>{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if match}<Key class="go" text={match.teams.map(totalOf).join(' ')}>Record</Key>{/if}

<style>
  div {
    width: 26rem;
    padding: 0.3rem;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  tbody tr {
    height: 3.1rem;
    border-top: 1px solid #e0cba6;
  }
  th .small {
    display: block;
  }
  th,
  td {
    padding-inline: 0.1rem;
  }
  .team {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }
  td .team {
    justify-content: center;
    font-weight: 600;
  }
  .head {
    flex: 0 0 1.7rem;
  }
</style>
