// Has the first mover an edge in versus? Every game goes through the engine and the bots that the server uses.
import { legalFor, openRoom, playAction, Random, viewOf } from '@tiny-robots/engine';
import { dinosaurs } from '@tiny-robots/games';
import type { BotLevel } from '@tiny-robots/protocol';
import { printTable } from './figures.ts';

type Strength = BotLevel | 'random';

const GAMES = Number(process.argv[3] ?? 2000);
const SMALL = { rows: 7, cols: 7, dinosaurs: 12 };
const PAIRINGS: [Strength, Strength, object][] = [
  ['random', 'random', {}],
  ['easy', 'easy', {}],
  ['medium', 'medium', {}],
  ['perfect', 'perfect', {}],
  ['medium', 'medium', SMALL],
  ['perfect', 'perfect', SMALL],
  ['medium', 'perfect', {}],
  ['easy', 'medium', {}],
];

function winnerOf(strengths: Strength[], board: object, seed: string): number | null {
  const newcomers = ['Bolt', 'Nova'].map((name) => ({ name, key: null }));
  const options = dinosaurs.options.parse({ mode: 'versus', ...board });
  const random = new Random(`players ${seed}`);
  let { state } = openRoom(dinosaurs, { options, seed, hostKey: null, listed: false, newcomers }, 0);
  for (let seat = 0; !state.outcome; seat = 1 - seat) {
    const [viewer, strength = 'random'] = [{ seat, host: false }, strengths[seat]];
    const action =
      strength === 'random'
        ? random.pick(legalFor(dinosaurs, state, viewer) ?? [])
        : dinosaurs.choose?.(viewOf(state, viewer), seat, strength, random);
    ({ state } = playAction(dinosaurs, state, viewer, { action }, { now: 0 }));
  }
  return state.outcome.winner;
}

export function run(): void {
  const rows = PAIRINGS.map(([first, second, board]) => {
    const winners = Array.from({ length: GAMES }, (_, game) =>
      winnerOf([first, second], board, `game ${game}`),
    );
    const [won = 0, drawn = 0, lost = 0] = [0, null, 1].map(
      (seat) => winners.filter((winner) => winner === seat).length,
    );
    const share = (won + drawn / 2) / GAMES;
    const margin = 1.96 * Math.sqrt(((won + drawn / 4) / GAMES - share ** 2) / GAMES);
    return [
      board === SMALL ? '7×7' : '12×12',
      first,
      second,
      won,
      drawn,
      lost,
      `${(100 * share).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`,
    ];
  });
  printTable(['Board', 'First', 'Second', 'Won', 'Drawn', 'Lost', 'First mover’s points (95%)'], rows);
}
