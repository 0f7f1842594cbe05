import { expect, test } from 'vitest';
import { HOST, quiz, refusalOf, Table } from '../testing/index.ts';

const answer = { type: 'answer', word: 'zeppelin' };

test('refusals come in order: finished, invalid, not started, stale', () => {
  const table = new Table(quiz, { rounds: 1 }).join('Ada');
  expect(refusalOf(() => table.play(0, 'nonsense', 9))).toBe('invalid');
  expect(refusalOf(() => table.play(0, answer, 9))).toBe('not-started');
  table.play(HOST, { type: 'start' });
  expect(refusalOf(() => table.play(0, answer, 0))).toBe('stale');
  table.play(0, answer, 1);
  expect(refusalOf(() => table.play(0, 'nonsense', 0))).toBe('finished');
  expect(refusalOf(() => table.join('Bo'))).toBe('finished');
});

test('a throw in the rules changes nothing, and uses up no chance', () => {
  const table = new Table(quiz).join('Ada');
  table.play(HOST, { type: 'start' });
  const before = structuredClone(table.state);
  expect(() => table.play(0, { type: 'crash' })).toThrow('a fault in the rules');
  expect(table.state).toEqual(before);
});

test('a host cannot start an empty room', () => {
  expect(refusalOf(() => new Table(quiz).play(HOST, { type: 'start' }))).toBe('not-started');
});

test.each(['ADA', 'A\u200bda', 'Ａｄａ', 'Ada\u2800'])('%j is the name Ada', (name) => {
  expect(refusalOf(() => new Table(quiz).join('Ada', name))).toBe('name-taken');
});

test('a seat past the last is refused', () => {
  expect(refusalOf(() => new Table(quiz).join('Ada', 'Bo', 'Cy'))).toBe('full');
});
