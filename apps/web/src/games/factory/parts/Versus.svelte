<!-- Each player's points, with a note on what they are doing. -->
<script lang="ts">
  import Robot from '../../../art/Robot.svelte';
  import { getPlay } from '../play.ts';

  const { noteOn, lit }: { noteOn: (seat: number) => string; lit: number | null } = $props();
  const play = getPlay();
</script>

<ul class="line" aria-label="Scores">
  {#each play.view.players as { name }, seat (seat)}
    <li class={['card', { go: seat === lit }]}>
      <span class="head"><Robot {name} headOnly /></span>
      <span class="who"><b>{name}</b> <span class="small">{noteOn(seat)}</span></span>
      <b class="ask">{play.view.shared.scores[seat]}</b>
    </li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.2rem 0.5rem;
  }
  .head {
    flex: 0 0 1.8rem;
  }
  .who {
    display: grid;
    max-width: clamp(5rem, 20vw, 12rem);
    line-height: 1.1;
    text-align: left;
    overflow-wrap: anywhere;
  }
</style>
