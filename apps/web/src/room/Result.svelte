<script lang="ts">
  import Film from '@lucide/svelte/icons/film';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Button from '../kit/Button.svelte';
  import { endingOf, formatOf, headline } from './outcome.ts';
  import type { ResultProps } from './props.ts';

  const { room, snapshot, screens, onfollow, onward }: ResultProps = $props();
  const { view, presence, seat = null } = $derived(snapshot);
  const { next, rematch, players } = $derived(view);
  const isDuel = $derived(formatOf(screens, view) === 'duel');
  const asked = $derived(seat !== null && rematch.includes(seat));
  const others = $derived(players.map(({ name }, of) => ({ name, of })).filter(({ of }) => of !== seat));
  const note = $derived.by(() => {
    if (view.parent) return '';
    if (next) return isDuel ? 'These two went on to a rematch.' : 'It was played again.';
    const keen = others.find(({ of }) => rematch.includes(of));
    if (keen) return `${keen.name} wants a rematch!`;
    const gone = others.find(({ of }) => presence.awaySince[of] !== null);
    if (gone && seat !== null)
      return `${gone.name} has left${asked ? ', but will see your offer here' : ''}.`;
    return asked ? `Waiting for ${others[0]?.name} to agree…` : '';
  });

  // The cards have gone, and with them the keyboard's place.
  function takeLostFocus(heading: HTMLElement): void {
    if (document.activeElement === document.body) heading.focus({ preventScroll: true });
  }
</script>

<section class="panel" aria-label="Result">
  <div>
    <h2 tabindex="-1" {@attach takeLostFocus}>{headline(screens, view, seat)}</h2>
    <p>{endingOf(screens, view)}</p>
    <p class="muted" role="status">{note}</p>
  </div>
  <div class="row">
    {#if onward}{@render onward()}{:else}
      {#if screens.Onward && seat !== null}<screens.Onward {view} {seat} />{/if}
      {#if next}
        <Button tone="primary" large onclick={() => onfollow?.(next)}>Go to the rematch</Button>
      {:else if seat !== null}
        <Button
          tone={screens.Onward && view.outcome?.winner === seat ? 'plain' : 'primary'}
          large={!screens.Onward}
          aria-disabled={asked || !room.canAct}
          onclick={() => asked || room.rematch()}
        >
          <Repeat />
          {isDuel ? 'Rematch' : 'Play again'}
        </Button>
      {/if}
      <Button href="/replay/{room.id}"><Film /> {screens.phrase ? 'Replay and review' : 'Replay'}</Button>
      <Button href="/">Home</Button>{/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-around;
    gap: 0.7rem 1.5rem;
    border-color: var(--energy);
    font-size: 1.05rem;
    text-align: center;
    overflow-wrap: anywhere;
    animation: rise 0.4s;
  }
  h2 {
    color: var(--link);
    font-size: clamp(1.9rem, 5vw, 3.2rem);
  }
  .row {
    justify-content: center;
  }
  @keyframes rise {
    from {
      translate: 0 1rem;
    }
  }
</style>
