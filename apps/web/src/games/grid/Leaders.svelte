<!-- The first few players, and always the viewer. -->
<script lang="ts">
  import Robot from '../../art/Robot.svelte';

  interface Props {
    /** Best first. */
    places: { seat: number; name: string; figure: string | number }[];
    seat: number | null;
    toMove?: number | null;
  }

  const SHOWN = 4;
  const { places, seat, toMove = null }: Props = $props();
  const shown = $derived(places.filter((place, rank) => rank < SHOWN || place.seat === seat));
</script>

<ol aria-label="Scores" class={{ crowded: shown.length > 2 }}>
  {#each shown as place (place.seat)}
    <li aria-current={place.seat === toMove}>
      <span class="head"><Robot name={place.name} headOnly /></span>
      <span class={['name', { mine: place.seat === seat }]}>{place.seat === seat ? 'You' : place.name}</span>
      <b>{place.figure}</b>
    </li>
  {/each}
  {#if places.length > shown.length}<li class="muted">+{places.length - shown.length}</li>{/if}
</ol>

<style>
  ol {
    display: flex;
    flex: 1 1 16rem;
    justify-content: end;
    gap: 0.3rem;
    min-width: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    min-width: 0;
    padding: 0.1rem 0.45rem;
    border: 2px solid var(--line);
    border-radius: 0.8rem;
    background: var(--panel);
    white-space: nowrap;
  }
  li[aria-current='true'] {
    border-color: var(--link);
    box-shadow: 0 0 0 2px var(--link);
  }
  li:has(.mine),
  li.muted {
    flex: none;
  }
  .head {
    flex: none;
    width: clamp(1.3rem, 4vw, 2rem);
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  b {
    font-size: clamp(1rem, 3vw, 1.4rem);
  }
  @media (width < 40rem) {
    .crowded .name:not(.mine) {
      width: 0;
    }
  }
</style>
