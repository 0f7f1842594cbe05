<!-- A row of cards: the draft's pool, or one robot's hand. -->
<script lang="ts">
  import type { ArenaAction, ArenaTypes } from '@tiny-robots/games/arena/view';
  import type { Mistake } from '@tiny-robots/protocol';
  import type { Card } from './cards.ts';
  import MoveCard from './MoveCard.svelte';

  interface Props {
    label: string;
    cards: Card[];
    legal?: ArenaAction[];
    mistake?: Mistake<ArenaTypes>;
    onaction?: (action: ArenaAction) => void;
  }

  const { label, cards, legal = [], mistake, onaction }: Props = $props();
  const NUMBER_KEYS = 9;

  function takes(action: ArenaAction | undefined, card: Card | undefined): boolean {
    return action !== undefined && 'move' in action && action.move === card?.move.name;
  }

  function playerOf(card: Card | undefined): (() => void) | undefined {
    const action = legal.find((candidate) => takes(candidate, card));
    return action && (() => onaction?.(action));
  }

  function playByNumber(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const dialog = document.querySelector('dialog[open]');
    if (event.target instanceof HTMLInputElement || (dialog && !dialog.contains(group))) return;
    playerOf(cards[Number(event.key) - 1])?.();
  }

  let group: HTMLElement;
</script>

<svelte:window onkeydown={playByNumber} />

<div bind:this={group} role="group" aria-label={label} style:--count={cards.length}>
  {#each cards as card, index (card.move.name)}
    <MoveCard
      {card}
      key={onaction && index < NUMBER_KEYS ? index + 1 : undefined}
      mark={takes(mistake?.played, card) ? 'Played' : takes(mistake?.better, card) ? 'Better' : undefined}
      onplay={playerOf(card)}
    />
  {/each}
</div>

<style>
  div {
    --art: 3.3em;
    --columns: min(var(--count), 4);
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--columns), minmax(0, 10.5em));
    justify-content: center;
    gap: 0.9em 0.55em;
    font-size: 0.78rem;
  }
  @media (height > 44rem) {
    div {
      --art: 4.4em;
    }
  }
  @container board (width > 40rem) {
    div {
      --art: 4.8em;
      --columns: min(var(--count), 8);
      font-size: clamp(0.8rem, 1.65cqw, 1.1rem);
    }
  }
</style>
