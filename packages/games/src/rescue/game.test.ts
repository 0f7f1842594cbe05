import { Random } from '@tiny-robots/engine';
import { HOST, refusalOf, Table } from '@tiny-robots/engine/testing';
import { parse } from '@tiny-robots/protocol';
import { expect, test } from 'vitest';
import { rescue } from './game.ts';
import { CAMPAIGN_STAGES, levelCode, levelFromCode } from './view.ts';

const open = (options = {}, seed?) => new Table(rescue, parse(rescue.options, options, 'options'), seed);
const type = (table, letters, seat = 0) =>
  [...letters].map((text) => table.play(seat, { type: 'input', text })).at(-1);

function solve(table) {
  while (table.state.status === 'running')
    table.play(0, rescue.choose(table.view(0), 0, 'perfect', new Random('')));
  return [table.state.outcome, rescue.score(table.view(0), 0)];
}

test('the default level, in which a refusal costs no turn', () => {
  const table = open().join('Bolt');
  expect(table.state.shared).toMatchObject({ map: ['R..', '.#.', '..P'], turns: 6, par: 4 });
  const refusal = (text) => refusalOf(() => table.play(0, { type: 'input', text }));
  expect(['L', 'U', 'X', '', 'DD'].map(refusal)).toEqual([
    'off-grid',
    'off-grid',
    'invalid',
    'invalid',
    'invalid',
  ]);
  expect(type(table, [' d '])).toMatchObject({
    outcome: 'moved',
    row: 1,
    col: 0,
    turnsLeft: 5,
    status: 'running',
  });
  expect([...'RRRRRRR'].map(refusal)).toEqual(Array(7).fill('occupied'));
  expect(type(table, 'DRR')).toMatchObject({
    outcome: 'rescued',
    row: 2,
    col: 2,
    turnsLeft: 2,
    status: 'finished',
  });
  expect(refusal('X')).toBe('finished');
});

test.each([
  ['DUDDRR', 'rescued', { winner: 0, reason: 'rescued' }, 667],
  ['DUDUDU', 'moved', { winner: null, reason: 'out-of-turns' }, 0],
])('the sixth turn of %s ends it', (letters, outcome, ending, score) => {
  const table = open().join('Bolt');
  expect(type(table, letters)).toMatchObject({ outcome, turnsLeft: 0, status: 'finished' });
  expect([table.state.outcome, rescue.score(table.view(0), 0)]).toEqual([ending, score]);
});

test.each(['medium', 'hard'])(
  '%s levels follow from the seed, differ, and can be won at par',
  (difficulty) => {
    const maps = new Set();
    for (let seed = 0; seed < 30; seed++) {
      const table = open({ difficulty }, `${seed}`).join('Bolt');
      expect(open({ difficulty }, `${seed}`).join('Nova').state.shared).toEqual(table.state.shared);
      maps.add(table.state.shared.map.join());
      expect(solve(table)).toEqual([{ winner: 0, reason: 'rescued' }, 1000]);
    }
    expect(maps.size).toBe(30);
  },
);

test('the campaign is the same in every room, and each stage is longer than the last', () => {
  let lastPar = 0;
  for (let stage = 1; stage <= CAMPAIGN_STAGES; stage++) {
    const table = open({ stage }, 'one').join('Bolt');
    expect(open({ stage }, 'another').state.shared.map).toEqual(table.state.shared.map);
    expect(table.state.shared.par).toBeGreaterThan(lastPar);
    lastPar = table.state.shared.par;
    expect(solve(table)[1]).toBe(1000);
  }
});

test.each([
  [['R#', '#P'], 9, /cannot reach/],
  [['R..', '..P'], 2, /takes 3 turns, and the level allows 2/],
  [['R..', '.P'], 9, /as long as the first/],
  [['RR', '.P'], 9, /one robot/],
  [['R.', '..'], 9, /one person/],
  [['R?', '.P'], 9, /holds only/],
  [['RP'], 9, /2 to 20/],
  [Array(21).fill('..'), 9, /at most 20 rows/],
])('the level %j is refused with the cause', (map, turns, cause) => {
  expect(() => open({ level: { map, turns } })).toThrow(cause);
});

test('a level survives its link', () => {
  const level = { map: ['R.#', '#.P'], turns: 12 };
  expect([levelCode(level), levelFromCode('rox-xop-12'), levelFromCode('Rox-')]).toEqual([
    'Rox-xoP-12',
    level,
    null,
  ]);
});

test('a race goes to the fewest turns, then to the earliest, and ends when all are done or time is up', () => {
  const table = open({ race: true }).join('A', 'B', 'C', 'D');
  table.play(HOST, { type: 'start' });
  type(table, 'DUDDRR', 0);
  type(table, 'RRDD', 2);
  type(table, 'DDRR', 1);
  expect([table.state.status, table.legal(1), refusalOf(() => type(table, 'U', 1))]).toEqual([
    'running',
    [],
    'finished',
  ]);
  const before = table.state;
  table.timeOut();
  expect(table.state.outcome).toEqual({ winner: 2, reason: 'rescued' });
  table.state = before;
  type(table, 'DUDUDU', 3);
  expect(table.state.outcome).toEqual({ winner: 2, reason: 'rescued' });
});
