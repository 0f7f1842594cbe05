import type { Kit } from '@tiny-robots/engine/testing';
import type { DinosaursRules } from '../src/dinosaurs/schemas.ts';
import { COMMANDS } from '../src/dinosaurs/view.ts';

export const dinosaursKit: Kit<DinosaursRules> = {
  scenarios: [
    { options: {}, players: 2, endless: true },
    { options: { rows: 3, cols: 18, robots: 20, dinosaurs: 30 }, players: 1, endless: true },
    { options: { mode: 'quickstart', rows: 2, cols: 2 }, players: 1, endless: true },
    { options: { mode: 'hunt', rows: 4, cols: 4, dinosaurs: 5 }, players: 4 },
    { options: { mode: 'hunt' }, players: 12 },
    { options: { mode: 'versus', turns: 20, turnSeconds: null }, players: 2 },
    { options: { mode: 'versus', rows: 5, cols: 5, opponent: 'perfect' }, players: 1 },
  ],
  anyAction({ shared, status }, _viewer, random) {
    if (status === 'waiting' && random.below(2) === 0) return { type: 'start' };
    if (random.below(100) === 0) return { type: 'resign' };
    const cell = random.below(3)
      ? { row: random.between(-1, shared.rows), col: random.between(-1, shared.cols) }
      : {};
    return random.pick([
      {
        type: 'command',
        robot: random.between(-1, shared.robotCount),
        command: random.pick([...COMMANDS, 'fly']),
      },
      { type: 'command', robot: random.below(shared.robotCount + 1), command: random.pick(COMMANDS) },
      { type: 'place-robot', ...cell, facing: random.pick(['N', 'E', 'S', 'W', 'up']) },
      { type: 'place-dinosaur', ...cell },
    ]);
  },
  isUnlisted: ({ type }) => type === 'start' || type === 'resign',
};
