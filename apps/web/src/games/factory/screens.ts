import {
  listingOf,
  roundsWon,
  type FactoryId,
  type FactoryTypes,
  type Reply,
} from '@tiny-robots/games/factory/view';
import type { RoomEvent, View } from '@tiny-robots/protocol';
import type { Format, GameScreens } from '../contract.ts';
import Board from './Board.svelte';
import Onward from './Onward.svelte';
import { loadScene } from './scenes.ts';

function replyOf({ result }: RoomEvent<FactoryTypes>): Reply | null {
  return result && 'message' in result ? result : null;
}

/** A shootout waits for its rival as a duel does, but no Factory game has a duel's resigning and claims. */
function formatOf({ players, status, shared }: View<FactoryTypes>): Format {
  if (status === 'waiting' && shared.game === 'penalty') return 'duel';
  return status === 'waiting' || players.filter(({ bot }) => !bot).length > 1 ? 'group' : 'solo';
}

function ending({ shared: run, players, outcome }: View<FactoryTypes>): string {
  if (outcome?.reason === 'cancelled') return 'The host cancelled it.';
  if (players.length > 1) {
    const scores = players.map(({ name }, seat) => `${name} ${run.scores[seat]}`).join(', ');
    return `${outcome?.reason === 'absent' ? 'A player missed three turns in a row. ' : ''}Points: ${scores}.`;
  }
  const outOf = run.rounds === null ? '' : ` of ${run.rounds}`;
  const tally =
    run.rounds === 1 ? '' : `${roundsWon(run)}${outOf} right, and it takes ${run.needed} to win. `;
  return `${tally}Score: ${run.scores[0]}.`;
}

export async function factoryScreens(id: FactoryId): Promise<{ screens: GameScreens<FactoryTypes> }> {
  await loadScene(id);
  const listing = listingOf(id);
  return {
    screens: {
      Board,
      Onward,
      ending,
      format: formatOf,
      title: () => listing.title,
      headline({ players, outcome }) {
        if (players.length > 1) return null;
        if (outcome?.reason === 'won') return 'Well done!';
        return outcome?.reason === 'lost' ? 'Not this time' : 'Time is up';
      },
      settings: ({ shared }) => [listing.family, `Difficulty: ${shared.difficulty}`],
      narrate: (event) => replyOf(event)?.message ?? null,
      cue: (event) => replyOf(event) && (replyOf(event)?.status === 'finished' ? 'finish' : 'tick'),
      absence: () => null,
      replayStepMs: ({ turn }) => (turn > 30 ? 400 : 1800),
      actions: {
        start: { type: 'start' },
        cancel: { type: 'cancel' },
        addBot: (level) => ({ type: 'add-bot', level }),
      },
    },
  };
}
