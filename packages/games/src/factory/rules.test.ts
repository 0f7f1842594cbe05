import { eventsOf, SPECTATOR } from '@tiny-robots/engine';
import { atSeat, HOST, refusalOf, Table } from '@tiny-robots/engine/testing';
import { describe, expect, test } from 'vitest';
import { pegCounts, players } from '../../testing/factory-players.ts';
import { cluesTo } from './demonstration/clues.ts';
import { colorCode, kaprekar, mars, maze, memory, penalty, signals, sprint, vault } from './games.ts';
import { readMoney } from './shops/money.ts';

const open = (game, options = {}, seed = 'seed') => new Table(game, options, seed).join('Ada');
const say = (table, text, seat = 0) => table.play(seat, { type: 'input', text: `${text}` });
const refusal = (table, text, seat = 0) => refusalOf(() => say(table, text, seat));

describe('Vault Breaker', () => {
  test('says higher, lower or correct, and bad input costs no attempt', () => {
    const table = open(vault, { secret: 427 });
    expect(['hello', '99', '1000', '4.27', '4 27', 'clue'].map((text) => refusal(table, text))).toEqual(
      Array(6).fill('invalid'),
    );
    expect([200, 500, ' 427 '].map((text) => say(table, text))).toMatchObject([
      { outcome: 'higher', attemptsLeft: 2, status: 'running' },
      { outcome: 'lower', attemptsLeft: 1 },
      { outcome: 'correct', attemptsLeft: 0, status: 'finished' },
    ]);
    expect(table.state.outcome.winner).toBe(0);
  });

  test('three misses lose, and not even the host sees the code before that', () => {
    const table = open(vault, { secret: 427 });
    for (const text of [200, 200]) say(table, text);
    expect(JSON.stringify(eventsOf(table.log, { ...HOST, seat: 0 }))).not.toContain('427');
    expect(say(table, 200)).toMatchObject({ attemptsLeft: 0, status: 'finished' });
    expect([table.state.outcome.winner, refusal(table, 427)]).toEqual([null, 'finished']);
  });

  test('a clue costs points and no attempt', () => {
    const table = open(vault, { secret: 427, clues: true });
    expect(say(table, 'Clue')).toMatchObject({ outcome: 'clue', attemptsLeft: 3 });
    expect(say(table, 427).score).toBe(900);
  });

  test('the codes at both ends have clues on every level', () => {
    const inOrder = { shuffled: (items) => items };
    for (const code of [100, 999])
      for (const level of [0, 1, 2]) expect(cluesTo(code, level, inOrder)).not.toEqual([]);
  });
});

describe('Mission to Mars', () => {
  test('shows one task at a time, and counts each once', () => {
    const table = open(mars);
    expect(JSON.stringify(table.view(0))).not.toMatch(/Navigation|Landing/);
    expect(['no', 'done', 'Done', 'DONE'].map((text) => say(table, text).outcome)).toEqual([
      'incomplete',
      'completed',
      'completed',
      'completed',
    ]);
    expect([table.state.outcome.winner, refusal(table, 'DONE')]).toEqual([0, 'finished']);
  });

  test.each([
    ['DONE SKIP DONE', 'Oxygen check: completed. Navigation: skipped. Landing: completed.'],
    ['DONE QUIT', 'Oxygen check: completed. Navigation: not done. Landing: not done.'],
  ])('%s is no success', (words, summary) => {
    const table = open(mars);
    const last = words
      .split(' ')
      .map((word) => say(table, word))
      .at(-1);
    expect(last).toMatchObject({
      message: `Mission incomplete. ${summary}`,
      success: false,
      status: 'finished',
    });
    expect(table.state.outcome.winner).toBeNull();
  });

  test('a mission that runs out of time has its summary too', () => {
    const table = open(mars, { difficulty: 'hard' });
    say(table, 'skip');
    expect(table.timeOut().result).toMatchObject({
      message: 'Mission incomplete. Oxygen check: skipped. Navigation: not done. Landing: not done.',
      success: false,
    });
    expect(table.state.outcome).toEqual({ winner: null, reason: 'time' });
  });

  test('on harder levels DONE waits for the checklist', () => {
    expect(say(open(mars, { difficulty: 'medium' }), 'DONE').outcome).toBe('incomplete');
  });
});

test('Kaprekar refuses equal digits and keeps leading zeros', () => {
  const table = open(kaprekar);
  expect(['7777', '123', '6174'].map((text) => refusal(table, text))).toEqual(Array(3).fill('invalid'));
  say(table, 2111);
  expect([say(table, 999).message, say(table, 8991).message]).toEqual([
    'Right! 2111 − 1112 = 0999.',
    'Right! 9990 − 0999 = 8991.',
  ]);
});

test('money is read as people write it', () => {
  expect(['4.50', '4,50', '$4.5', '$ 4.50', '4,5 €', '04.50'].map(readMoney)).toEqual(Array(6).fill(450));
  expect(['4', '.05', '0.29'].map(readMoney)).toEqual([400, 5, 29]);
  for (const text of ['4.505', '-4', '$', '4 50', '1,000'])
    expect(
      refusalOf(() => readMoney(text)),
      text,
    ).toBe('invalid');
});

test('repeated colours are counted once each', () => {
  expect(pegCounts('RRGG', 'RGRB')).toEqual({ exact: 1, near: 2 });
  for (let seed = 0; seed < 50; seed++) {
    const table = open(colorCode, { difficulty: 'medium' }, `${seed}`);
    expect(say(table, 'red red green green')).toMatchObject(pegCounts('RRGG', table.state.secret.key));
  }
});

test('the dark maze shows only what is near', () => {
  const { map } = open(maze, { difficulty: 'hard' }).view(0).shared.board;
  expect(map.join('').replaceAll('?', '')).toHaveLength(9);
});

describe('clocks', () => {
  test('a sprint runs for one minute from its first answer', () => {
    const table = open(sprint);
    expect(table.state.deadline).toBeNull();
    const end = table.now + 60_000;
    for (let sum = 0; sum < 3; sum++, table.now += 1000)
      say(table, players.sprint(table.view(0).shared.board));
    expect(table.timeOut().at).toBe(end);
    expect(table.state).toMatchObject({
      outcome: { winner: null, reason: 'time' },
      shared: { scores: [300] },
    });
  });

  test('alone, the clock of Memory Match waits for the first card', () => {
    const table = open(memory, { turnSeconds: 5 });
    expect(table.state.deadline).toBeNull();
    say(table, 1);
    expect(table.state.deadline).toBe(table.now + 5000);
  });

  test('a traffic light that is not answered in time is lost, and the next one comes', () => {
    const table = open(signals);
    say(table, 'stop');
    expect(table.timeOut().result.outcome).toBe('late');
    expect(table.state).toMatchObject({
      deadline: table.now + 15_000,
      shared: { round: 3, marks: [expect.anything(), false] },
    });
  });

  test.each([penalty, memory])('in a contest of $id, one who stays away loses', (game) => {
    const table = new Table(game, game.contestOptions({ difficulty: 'hard' })).join('Ada', 'Ben');
    while (table.state.status === 'running') {
      const [action] = table.legal(1);
      if (action) table.play(1, action);
      else table.timeOut();
    }
    expect(table.state.outcome).toEqual({ winner: 1, reason: 'absent' });
  });
});

describe('Penalty Shootout', () => {
  const duel = () => new Table(penalty, { players: 2 }).join('Ada', 'Ben');

  test('a choice shows to nobody else until both are in', () => {
    const [left, right] = [duel(), duel()];
    say(left, 'left');
    say(right, 'r');
    for (const viewer of [SPECTATOR, HOST, atSeat(1)])
      expect(eventsOf(left.log, viewer)).toEqual(eventsOf(right.log, viewer));
    expect(refusal(left, 'right')).toBe('not-your-turn');
  });

  test.each([
    ['GSGSGS', 0],
    ['GGGGGGGGSG', 1],
    ['GGGGGGGGGGSSGS', 0],
    ['G'.repeat(40), null],
  ])('goals and saves %s end with the last kick', (kicks, winner) => {
    const table = duel();
    for (const kick of kicks) {
      say(table, 'left');
      say(table, kick === 'G' ? 'centre' : 'left', 1);
    }
    expect(table.state.outcome).toEqual({ winner, reason: 'points' });
  });
});

test('Memory Match shows only turned cards, and a miss passes the turn', () => {
  const table = new Table(memory, { players: 2 }).join('Ada', 'Ben');
  const faces = table.state.secret;
  const other = faces.findIndex((face) => face !== faces[0]);
  say(table, 1);
  expect([refusal(table, 1), refusal(table, 2, 1)]).toEqual(['invalid', 'not-your-turn']);
  say(table, other + 1);
  const frames = JSON.stringify(eventsOf(table.log, { ...HOST, seat: 0 }));
  expect(new Set(faces.filter((face) => frames.includes(`"${face}"`)))).toEqual(
    new Set([faces[0], faces[other]]),
  );
  say(table, 1, 1);
  expect(say(table, faces.lastIndexOf(faces[0]) + 1, 1)).toMatchObject({ outcome: 'matched', score: 100 });
  expect(table.view(0).shared.board).toMatchObject({
    mover: 1,
    faces: faces.map((face) => (face === faces[0] ? face : null)),
  });
});
