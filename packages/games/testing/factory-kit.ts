import type { Game } from '@tiny-robots/engine';
import type { Kit, Scenario } from '@tiny-robots/engine/testing';
import { factoryGames } from '../src/factory/index.ts';
import { DIFFICULTIES } from '../src/factory/view.ts';

const STRAY_TEXTS = ['', ' ', 'hello', '-1', '7', '4,50', 'A1', '1 2', 'u', 'clue', 'skip', '1e3', '<b>', 7];

const MORE_SCENARIOS: Record<string, Scenario[]> = {
  penalty: [{ options: { players: 2, turnSeconds: 5 }, players: 2 }],
  memory: [
    { options: { players: 2, turnSeconds: 5 }, players: 2 },
    { options: { players: 4 }, players: 3 },
  ],
  vault: [
    { options: { secret: 427 }, twin: { secret: 900 }, players: 1 },
    { options: { secret: 427, clues: true }, twin: { secret: 100, clues: true }, players: 1 },
  ],
};

function kitFor(game: Game): Kit {
  return {
    scenarios: [
      ...DIFFICULTIES.map((difficulty) => ({ options: { difficulty }, players: 1 })),
      ...(MORE_SCENARIOS[game.id] ?? []),
    ],
    anyAction(view, viewer, random) {
      const mayPlay = view.status === 'running' && game.legal(view, viewer)?.length !== 0;
      if (mayPlay && random.below(5) > 0) return game.choose(view, viewer.seat, 'easy', random);
      return view.status === 'waiting'
        ? { type: 'start' }
        : { type: 'input', text: random.pick(STRAY_TEXTS) };
    },
    isUnlisted: ({ type }) => type === 'start',
  };
}

export const factoryKits = Object.fromEntries(factoryGames.map((game) => [game.id, kitFor(game)]));
