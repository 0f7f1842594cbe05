import { isRace, type RescueTypes } from '@tiny-robots/games/rescue/view';
import type { GameScreens } from '../contract.ts';
import Board from './Board.svelte';
import Onward from './Onward.svelte';
import { ending, moveOf, narrate, settings } from './words.ts';

export const screens: GameScreens<RescueTypes> = {
  Board,
  Onward,
  settings,
  narrate,
  ending,
  format: ({ shared }) => (isRace(shared) ? 'group' : 'solo'),
  title: ({ shared }) => (isRace(shared) ? 'Robot Rescue race' : 'Robot Rescue'),
  headline({ shared, outcome }) {
    if (shared.arrivals.length > 0) return isRace(shared) ? null : 'Rescued!';
    return outcome?.reason === 'out-of-turns' ? 'Out of turns' : 'Time is up';
  },
  absence: () => null,
  cue(event) {
    const move = moveOf(event);
    return move && (move.outcome === 'rescued' ? 'finish' : 'tick');
  },
  replayStepMs: ({ players }) => 400 / players.length,
  actions: {
    start: { type: 'start' },
    cancel: { type: 'cancel' },
    addBot: (level) => ({ type: 'add-bot', level }),
  },
};
