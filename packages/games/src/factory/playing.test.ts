import { eventsOf, Random, SPECTATOR } from '@tiny-robots/engine';
import { refusalOf, Table } from '@tiny-robots/engine/testing';
import { describe, expect, test } from 'vitest';
import { blunderers, players } from '../../testing/factory-players.ts';
import { catalogue } from '../index.ts';
import { factoryGames } from './index.ts';
import { DIFFICULTIES } from './view.ts';

const SEEDS = Array.from({ length: 20 }, (_, seed) => `seed ${process.env.SEED ?? 1}.${seed}`);
const SECONDS_A_SUM = 3;

const guesser = (game) => (_board, _notes, random, view) => game.choose(view, 0, 'easy', random).text;

/** Plays seat 0 to the end, and calls `watch` before each of its turns. */
function playOut(game, difficulty, seed, player, watch?) {
  const table = new Table(game, { difficulty }, seed).join('Ada');
  const [random, notes] = [new Random(`player ${seed}`), {}];
  while (table.state.status === 'running') {
    const rival = table.state.players[1]?.bot;
    if (table.now >= (table.state.deadline ?? Infinity)) table.timeOut();
    else if (rival && table.legal(1).length > 0) table.play(1, game.choose(table.view(1), 1, rival, random));
    else {
      watch?.(table);
      const view = table.view(0);
      const text = ` ${player(view.shared.board, notes, random, view)} `.toLowerCase();
      expect(table.play(0, { type: 'input', text })).toMatchObject({
        message: expect.stringMatching(/^(?!.*(undefined|NaN|null)).{10}/),
        status: table.state.status,
      });
      if (game.id === 'sprint') table.now += SECONDS_A_SUM * 1000;
    }
  }
  return table;
}

test('the catalogue has 36 Factory games, three to a family', () => {
  const families = catalogue.filter(({ factory }) => factory).map(({ family }) => family);
  expect([...new Set(families)].map((name) => families.filter((family) => family === name).length)).toEqual(
    Array(12).fill(3),
  );
});

describe.each(factoryGames)('$id', (game) => {
  const [wise, careless] = [players[game.id], blunderers[game.id] ?? guesser(game)];

  test.each(DIFFICULTIES)(
    'on %s, a player who sees only the view wins, and a careless one can lose',
    (difficulty) => {
      const ends = SEEDS.map((seed) => playOut(game, difficulty, seed, wise).state);
      const wins = ends.filter(({ outcome }) => outcome.winner === 0);
      // A shootout is partly luck.
      if (game.id === 'penalty') expect(wins.length).toBeGreaterThan(difficulty === 'hard' ? 2 : 10);
      else expect(wins.length).toBe(SEEDS.length);
      expect(ends.flatMap(({ shared }) => shared.marks)).not.toContain(false);
      for (const state of wins)
        expect(Number.isInteger(game.score(state, 0)) && game.score(state, 0) > 0).toBe(true);
      expect(SEEDS.some((seed) => playOut(game, difficulty, seed, careless).state.outcome.winner !== 0)).toBe(
        true,
      );
    },
  );

  test('starts by itself for one player, and refuses what is not an answer', () => {
    const table = new Table(game).join('Ada');
    expect(table.state.status).toBe('running');
    const texts = ['', '   ', 'x'.repeat(201), ...(game.id === 'mars' ? [] : ['?!', '-1', '123456789'])];
    for (const text of texts)
      expect(
        refusalOf(() => table.play(0, { type: 'input', text })),
        text,
      ).toBe('invalid');
  });

  test('deals a race the same rounds, however they are answered', () => {
    const [first, second] = [wise, careless].map((player) => {
      const boards = [];
      playOut(
        game,
        'medium',
        'race',
        player,
        ({ state: { shared } }) => (boards[shared.round - 1] ??= shared.board),
      );
      return boards;
    });
    expect(second).toEqual(first);
  });

  test('has three difficulties that differ', () => {
    const openings = DIFFICULTIES.map((difficulty) => {
      const { state } = playOut(game, difficulty, 'levels', wise);
      return JSON.stringify([{ ...state.shared, difficulty: null }, state.players]);
    });
    expect(new Set(openings).size).toBe(3);
  });
});

const quizzes = factoryGames.filter((game) => 'answer' in new Table(game).state.shared.board);

test.each(quizzes)(
  '$id keeps the answer and its explanation out of every frame until it is given',
  (game) => {
    playOut(game, 'hard', 'secrets', players[game.id], ({ state, log }) => {
      expect(state.shared.board.answer).toBeNull();
      const { patch } = eventsOf(log, SPECTATOR).at(-1);
      const aboutThisRound = patch.filter(({ path }) => !path.includes('last'));
      expect(JSON.stringify(aboutThisRound)).not.toContain(state.secret.key.why);
    });
  },
);
