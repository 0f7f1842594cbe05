import type { ArenaTypes } from '@tiny-robots/games/arena/view';
import type { GameScreens } from '../contract.ts';
import Board from './Board.svelte';
import Chart from './Chart.svelte';
import Preview from './Preview.svelte';
import Walkthrough from './Walkthrough.svelte';
import { absence, ending, narrate, phrase, settings, strikeOf } from './words.ts';

export const screens: GameScreens<ArenaTypes> = {
  Board,
  Chart,
  Preview,
  Walkthrough,
  settings,
  narrate,
  ending,
  absence,
  phrase,
  cue(event) {
    const strike = strikeOf(event);
    if (!strike) return event.result ? 'tick' : null;
    if (strike.shieldLeft === 0) return 'finish';
    return strike.combo ? 'combo' : 'hit';
  },
  actions: {
    resign: { type: 'resign' },
    claim: { type: 'claim' },
    cancel: { type: 'cancel' },
    addBot: (level) => ({ type: 'add-bot', level }),
  },
};
