import { HOST, refusalOf, Table } from '@tiny-robots/engine/testing';
import { parse } from '@tiny-robots/protocol';
import { describe, expect, test } from 'vitest';
import matches from '../../testing/arena-matches.json';
import { arena } from './game.ts';

const duel = (options) => new Table(arena, options).join('Bolt', 'Nova');
const move = (name) => ({ type: 'move', move: name });
const free = { name: 'Tap', energyCost: 0, impact: 1 };

function playFirstChoice(table) {
  const seat = table.state.shared.toMove;
  table.play(seat, table.legal(seat)[0]);
  return seat;
}

test.each(matches)('recorded match %# in a room', ({ left, right, moves, turns, winner }) => {
  const table = duel({ left, right, moves });
  for (const turn of turns) {
    const play = () => table.play(turn.seat, move(turn.move));
    if (turn.refused) expect(refusalOf(play)).toBe(turn.refused);
    else expect(play()).toEqual(turn.result);
  }
  expect(table.state.outcome).toEqual({ winner: ['Bolt', 'Nova'].indexOf(winner), reason: 'knockout' });
});

test('classic deals 10/10 robots, Jab, Spark and Guard Tap', () => {
  const table = duel();
  expect(table.legal(0)).toEqual(['Jab', 'Spark', 'Guard Tap'].map(move));
  expect(table.legal(1)).toEqual([]);
  expect(table.play(0, move(' jab '))).toMatchObject({ move: 'Jab', energyLeft: 8, shieldLeft: 7 });
});

test.each([
  [1, move('Jab'), 'not-your-turn'],
  [0, move('Kick'), 'unknown-move'],
  [0, { type: 'pick', move: 'Jab' }, 'invalid'],
  [0, { type: 'cancel' }, 'stale'],
  [HOST, { type: 'resign' }, 'forbidden'],
])('%j playing %j is %s', (actor, action, code) => {
  expect(refusalOf(() => duel().play(actor, action))).toBe(code);
});

test.each([
  [{ moves: [{ ...free, energyCost: 1 }] }, 'must cost 0'],
  [{ moves: [] }, 'must cost 0'],
  [{ moves: [free, { ...free, name: ' TAP' }] }, 'same name'],
  [{ moves: [{ ...free, impact: 0 }] }, 'a cost, an impact or both'],
  [{ moves: [{ ...free, impact: '1' }] }, 'options.moves.0.impact'],
  [{ moves: [{ ...free, name: 'Shit Storm' }] }, 'classroom'],
  [{ moves: Array(50_000).fill(free) }, 'at most 12 moves'],
  [{ left: { shield: 21 } }, 'options.left.shield'],
  [{ mode: 'draft', left: {} }, 'deals its own'],
  [{ turnSecond: 5 }, 'turnSecond'],
])('bad options %# are refused with the cause', (options, cause) => {
  expect(() => parse(arena.options, options, 'options')).toThrow(cause);
});

test('either player can resign at any time', () => {
  const table = duel();
  table.play(1, { type: 'resign' });
  expect(table.state.outcome).toEqual({ winner: 0, reason: 'resignation' });
});

test('a match without a clock is claimed after a minute of absence', () => {
  const [table, timed] = [duel(), duel({ turnSeconds: 600 })];
  table.away = [60_000, 59_999];
  timed.away = [0, 120_000];
  expect(refusalOf(() => table.play(0, { type: 'claim' }))).toBe('forbidden');
  expect(refusalOf(() => timed.play(0, { type: 'claim' }))).toBe('forbidden');
  table.play(1, { type: 'claim' });
  expect(table.state.outcome).toEqual({ winner: 1, reason: 'absence' });
});

test('a waiting player can cancel, or take a bot', () => {
  const [cancelled, withBot] = [new Table(arena).join('Bolt'), new Table(arena).join('Bolt')];
  cancelled.play(0, { type: 'cancel' });
  withBot.play(0, { type: 'add-bot', level: 'easy' });
  expect(cancelled.state.outcome).toEqual({ winner: null, reason: 'cancelled' });
  expect(withBot.state).toMatchObject({ status: 'running', players: [{ name: 'Bolt' }, { bot: 'easy' }] });
});

describe('the clock', () => {
  test('plays the first free move, and the third time in a row loses', () => {
    const table = duel({ turnSeconds: 10 });
    expect(table.state.deadline).toBe(table.now + 10_000);
    for (const impact of [1, 2]) {
      expect(table.timeOut()).toMatchObject({
        type: 'timeout',
        seat: 0,
        result: { move: 'Guard Tap', impact },
      });
      table.play(1, move('Guard Tap'));
    }
    table.timeOut();
    expect(table.state).toMatchObject({ outcome: { winner: 1, reason: 'timeout' }, deadline: null });
  });

  test('starts counting again after a move of one’s own', () => {
    const table = duel({ turnSeconds: 10, left: { shield: 20 }, right: { shield: 20 } });
    for (const isLate of [true, true, false, true, true]) {
      if (isLate) table.timeOut();
      else table.play(0, move('Spark'));
      table.play(1, move('Guard Tap'));
    }
    expect(table.state.status).toBe('running');
  });

  test('takes the first open pick', () => {
    const table = duel({ mode: 'draft', turnSeconds: 10 });
    const [first] = table.legal(1);
    expect(table.timeOut()).toMatchObject({ seat: 1, result: { picked: first.move } });
  });
});

test('a draft goes right, left, left, right, right, left, and then left strikes with its picks', () => {
  const table = duel({ mode: 'draft' });
  const pool = table.legal(1).map((pick) => pick.move);
  expect(pool).toHaveLength(8);
  expect(refusalOf(() => table.play(1, move('Guard Tap')))).toBe('invalid');
  expect(playFirstChoice(table)).toBe(1);
  expect(refusalOf(() => table.play(0, { type: 'pick', move: pool[0] }))).toBe('unknown-move');
  expect(Array.from({ length: 5 }, () => playFirstChoice(table))).toEqual([0, 0, 1, 1, 0]);
  expect(table.legal(0)).toEqual([pool[1], pool[2], pool[5], 'Guard Tap'].map(move));
  expect(refusalOf(() => table.play(0, move(pool[0])))).toBe('unknown-move');
});

describe('a series', () => {
  const moves = [free, { name: 'Smash', energyCost: 1, impact: 9 }];
  function series(first, second) {
    const table = duel({ series: true, moves, left: { shield: 4 }, right: { shield: 5 } });
    for (const name of first) table.play(table.state.shared.toMove, move(name));
    expect(table.state).toMatchObject({ status: 'running', shared: { phase: 'break' } });
    expect(refusalOf(() => table.play(table.state.shared.toMove, move('Tap')))).toBe('not-your-turn');
    table.timeOut();
    expect(table.state.shared).toMatchObject({ left: 1, toMove: 1, robots: [{ shield: 5 }, { shield: 4 }] });
    for (const name of second) table.play(table.state.shared.toMove, move(name));
    return table.state.outcome;
  }

  test.each([
    [['Smash'], ['Tap', 'Smash'], { winner: 0, reason: 'both-legs' }],
    [['Smash'], ['Tap', 'Tap', 'Smash'], { winner: 0, reason: 'shield-left' }],
    [['Tap', 'Tap', 'Smash'], ['Smash'], { winner: 1, reason: 'shield-left' }],
    [['Smash'], ['Smash'], { winner: null, reason: 'draw' }],
  ])('%j then %j ends %j', (first, second, outcome) => expect(series(first, second)).toEqual(outcome));
});
