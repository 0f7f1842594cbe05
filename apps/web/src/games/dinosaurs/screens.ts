import { MISSED_TURNS_TO_LOSE, type DinosaursTypes } from '@tiny-robots/games/dinosaurs/view';
import type { GameScreens } from '../contract.ts';
import Board from './Board.svelte';
import { commandOf, ending, MODE_NAMES, narrate, settings } from './words.ts';

const FORMATS = { sandbox: 'endless', quickstart: 'endless', hunt: 'group', versus: 'duel' } as const;

export const screens: GameScreens<DinosaursTypes> = {
  Board,
  settings,
  narrate,
  ending,
  format: ({ shared }) => FORMATS[shared.mode],
  title: ({ shared }) => `Robots vs Dinosaurs: ${MODE_NAMES[shared.mode]}`,
  headline({ shared, outcome }) {
    if (shared.versus) return null;
    if (outcome?.reason === 'cleared') return 'Board cleared!';
    return shared.mode === 'hunt' ? 'Time is up' : 'Play is over';
  },
  absence: ({ shared }) =>
    shared.seconds === null
      ? 'This game has no clock.'
      : `They lose after ${MISSED_TURNS_TO_LOSE} missed turns.`,
  cue(event) {
    const result = commandOf(event);
    if (!result?.destroyed.length) return null;
    return result.dinosaursLeft === 0 ? 'finish' : result.destroyed.length > 1 ? 'combo' : 'hit';
  },
  replayStepMs: ({ shared, players }) => (shared.mode === 'hunt' ? 250 / players.length : 300),
  actions: {
    start: { type: 'start' },
    resign: { type: 'resign' },
    cancel: { type: 'cancel' },
    addBot: (level) => ({ type: 'add-bot', level }),
  },
};
