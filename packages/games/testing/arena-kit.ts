import type { Kit } from '@tiny-robots/engine/testing';
import type { ArenaRules } from '../src/arena/schemas.ts';

export const arenaKit: Kit<ArenaRules> = {
  scenarios: [
    { options: {}, players: 2 },
    { options: { left: { energy: 1 }, right: { shield: 20 }, turnSeconds: 5, series: true }, players: 2 },
    { options: { mode: 'draft', turnSeconds: 30 }, players: 2 },
    { options: { mode: 'draft', series: true, opponent: 'perfect' }, players: 1 },
    { options: { opponent: 'easy' }, players: 1 },
  ],
  anyAction: ({ shared }, _viewer, random) =>
    random.below(60) === 0
      ? { type: 'resign' }
      : {
          type: random.pick(['move', 'move', 'pick', 'claim', 'cancel', 'dance']),
          move: random.pick([...shared.moves.map(({ name }) => name), 'Nothing']),
        },
  isUnlisted: ({ type }) => type === 'resign',
};
