import { playedIn, Random } from '@tiny-robots/engine';
import { Table } from '@tiny-robots/engine/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arena } from '../game.ts';
import { Arena, Move, Robot } from '../model/index.ts';
import { newLeg } from '../turns.ts';
import { GUARD_TAP, PICK_ORDER, poolOf } from '../view.ts';
import { fairDeal } from './deal.ts';
import { rateChoices } from './solver.ts';

/** Tries every line through the real Arena, replayed from the start, knowing nothing of races. */
function leftWinsFight(sides, hands, line) {
  const fight = new Arena(new Robot('left', sides[0]), new Robot('right', sides[1]));
  for (const { name, energyCost, impact } of line) fight.playTurn(new Move(name, energyCost, impact));
  if (fight.winner) return fight.winner === 'left';
  const side = line.length % 2;
  const choices = hands[side].filter((move) => move.energyCost <= fight.currentRobot.energy);
  return choices[side === 0 ? 'some' : 'every']((move) => leftWinsFight(sides, hands, [...line, move]));
}

function leftWinsDraft(deal, picks) {
  const side = PICK_ORDER[picks.length];
  if (side === undefined) {
    const hands = [0, 1].map((owner) => [
      ...picks.filter((_move, index) => PICK_ORDER[index] === owner),
      GUARD_TAP,
    ]);
    return leftWinsFight(deal.sides, hands, []);
  }
  const open = poolOf(deal).filter((move) => !picks.includes(move));
  return open[side === 0 ? 'some' : 'every']((move) => leftWinsDraft(deal, [...picks, move]));
}

const small = (most) =>
  fc.record({ energy: fc.integer({ min: 1, max: 6 }), shield: fc.integer({ min: 1, max: most }) });
const pool = (count) =>
  fc
    .array(fc.record({ energyCost: fc.integer({ min: 1, max: 4 }), impact: fc.nat(5) }), {
      minLength: count,
      maxLength: count,
    })
    .map((moves) => [...moves.map((move, index) => ({ ...move, name: `Move ${index}` })), GUARD_TAP]);

test('it agrees with brute force at every turn of a small fight', () => {
  fc.assert(
    fc.property(small(9), small(9), pool(2), fc.string(), (left, right, moves, seed) => {
      const table = new Table(arena, { left, right, moves }).join('Bolt', 'Nova');
      const random = new Random(seed);
      for (const line = []; table.state.status === 'running';) {
        const board = table.state.shared;
        const rated = rateChoices(board);
        for (const { move, lead } of rated) {
          expect(lead > 0).toBe(
            leftWinsFight([left, right], [moves, moves], [...line, move]) === (board.toMove === 0),
          );
        }
        line.push(random.pick(rated).move);
        table.play(board.toMove, { type: 'move', move: line.at(-1).name });
      }
    }),
  );
});

test('it agrees with brute force at every pick of a small draft, from either seat', () => {
  fc.assert(
    fc.property(
      small(7),
      small(7),
      pool(7),
      fc.constantFrom(0, 1),
      fc.string(),
      (left, right, moves, leftSeat, seed) => {
        const deal = { sides: [left, right], moves };
        const board = { mode: 'draft', ...deal, ...newLeg(deal, 'draft', leftSeat) };
        const random = new Random(seed);
        const picks = [];
        for (const side of PICK_ORDER) {
          board.toMove = side ^ leftSeat;
          const rated = rateChoices(board);
          for (const { move, lead } of rated)
            expect(lead > 0).toBe(leftWinsDraft(deal, [...picks, move]) === (side === 0));
          picks.push(random.pick(rated).move);
          board.robots[board.toMove].picks.push(picks.at(-1).name);
        }
      },
    ),
    { numRuns: 40 },
  );
});

test('two perfect bots end as the solver says, and their review is clean', () => {
  const winners = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const table = new Table(arena, { mode: 'draft' }, `${seed}`).join('Bolt', 'Nova');
    const forced = rateChoices(table.state.shared)[0].lead > 0 ? 1 : 0;
    while (table.state.status === 'running') {
      const seat = table.state.shared.toMove;
      table.play(seat, arena.choose(table.view(seat), seat, 'perfect', new Random(`${seed}`)));
    }
    expect(table.state.outcome.winner).toBe(forced);
    expect(arena.review(playedIn(arena, table.log))).toEqual([]);
    winners.add(forced);
  }
  expect(winners.size).toBe(2);
});

test('the review marks the move that threw the win, and a better one', () => {
  const table = new Table(arena).join('Bolt', 'Nova');
  ['Guard Tap', 'Jab', 'Jab', 'Jab', 'Jab', 'Jab'].forEach((move, turn) =>
    table.play(turn % 2, { type: 'move', move }),
  );
  expect(table.state.outcome.winner).toBe(1);
  expect(arena.review(playedIn(arena, table.log))).toEqual([
    { seq: 4, seat: 0, played: { type: 'move', move: 'Guard Tap' }, better: { type: 'move', move: 'Jab' } },
  ]);
});

test('a deal has eight different moves and Guard Tap, and seeds give different deals', () => {
  const deals = Array.from({ length: 10 }, (_, seed) => fairDeal(new Random(`${seed}`)));
  for (const { moves } of deals) {
    expect(new Set(moves.map(({ name }) => name)).size).toBe(9);
    expect(new Set(moves.map(({ energyCost, impact }) => `${energyCost}/${impact}`)).size).toBe(9);
  }
  expect(new Set(deals.map((deal) => JSON.stringify(deal))).size).toBe(10);
});
