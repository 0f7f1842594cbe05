import type { Kit } from '@tiny-robots/engine/testing';
import type { RescueRules } from '../src/rescue/schemas.ts';

export const rescueKit: Kit<RescueRules> = {
  scenarios: [
    { options: {}, players: 1 },
    { options: { difficulty: 'hard' }, players: 1 },
    { options: { stage: 3 }, players: 1 },
    { options: { level: { map: ['R.', '#P'], turns: 5 }, race: true }, players: 4 },
  ],
  anyAction: (_view, _viewer, random) =>
    random.below(4) === 0
      ? { type: 'start' }
      : { type: 'input', text: random.pick(['U', ' d ', 'L', 'r', 'X', '', 'UU', 7]) },
  isUnlisted: ({ type }) => type === 'start',
};
