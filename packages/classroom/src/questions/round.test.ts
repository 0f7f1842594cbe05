import { eventsOf, SPECTATOR } from '@tiny-robots/engine';
import { atSeat, checkConformance, HOST, refusalOf, Table } from '@tiny-robots/engine/testing';
import { expect, test } from 'vitest';
import { passagesOf } from './passages.ts';
import { questionRound } from './round.ts';

const choice = {
  text: 'Which?',
  choices: ['a', 'b', 'c'],
  correct: [1, 2],
  seconds: 10,
  explanation: 'Because of reasons',
};
const typed = { text: 'Name it', accepted: ['van Rossum'] };
const options = { title: 'Set', questions: [choice, typed] };

function asking(more = {}) {
  const table = new Table(questionRound, { ...options, ...more }).join('Ada', 'Bo', 'Cy');
  table.play(HOST, { type: 'next' });
  return table;
}

test('it conforms', () => {
  const kit = {
    anyAction: (_view, _viewer, random) =>
      random.pick([
        { type: 'next' },
        { type: 'reveal' },
        { type: 'answer', choice: random.below(4) },
        { type: 'input', text: random.pick(['', 'x']) },
      ]),
  };
  const scenario = {
    options,
    twin: { ...options, questions: [{ ...choice, correct: [0] }, typed] },
    players: 4,
  };
  for (let seed = 0; seed < 20; seed++)
    expect(checkConformance(questionRound, kit, scenario, `${seed}`)).toBeGreaterThan(8);
});

test('nothing tells of the answer until the last has answered, and then the spread does', () => {
  const table = asking();
  table.play(0, { type: 'answer', choice: 1 });
  table.play(1, { type: 'answer', choice: 0 });
  expect(refusalOf(() => table.play(0, { type: 'answer', choice: 2 }))).toBe('not-your-turn');
  expect(refusalOf(() => table.play(0, { type: 'reveal' }))).toBe('forbidden');
  expect(table.view(0).own[0]).toEqual({ score: 0, answer: 1, gained: null });
  for (const viewer of [SPECTATOR, atSeat(0), HOST])
    expect(JSON.stringify(eventsOf(table.log, viewer))).not.toMatch(/correct|reasons|Rossum|Name it/);
  table.play(2, { type: 'answer', choice: 1 });
  expect(table.state.shared).toMatchObject({
    reveal: { spread: [1, 2, 0], explanation: 'Because of reasons' },
    leaders: [{ name: 'Ada' }, { name: 'Cy' }],
  });
});

test('speed earns from 500 to 1,000 points, and a typed answer is its author’s and the host’s', () => {
  const table = asking({ scoring: 'speed' });
  table.play(0, { type: 'answer', choice: 2 });
  table.now += 8000;
  table.play(1, { type: 'answer', choice: 1 });
  table.timeOut();
  expect(Object.values(table.state.own).map(({ gained }) => gained)).toEqual([1000, 600, 0]);
  table.play(HOST, { type: 'next' });
  expect(refusalOf(() => table.play(2, { type: 'answer', choice: 1 }, 2))).toBe('stale');
  table.play(1, { type: 'input', text: ' VAN  rossum ' });
  table.play(2, { type: 'input', text: 'something rude' });
  table.play(HOST, { type: 'reveal' });
  table.play(HOST, { type: 'next' });
  expect(table.state).toMatchObject({ outcome: { winner: 1 }, shared: { reveal: { spread: [1, 1] } } });
  expect(
    [SPECTATOR, atSeat(0), HOST].map((viewer) =>
      JSON.stringify(eventsOf(table.log, viewer)).includes('rude'),
    ),
  ).toEqual([false, false, true]);
});

test.each([
  ['Is `x = 1` valid?', ['words:Is ', 'code:x = 1', 'words: valid?']],
  ['Run:\n```python\nif x:\n    y()\n```\nWhy?', ['words:Run:\n', 'block:if x:\n    y()', 'words:\nWhy?']],
  [
    'What is printed?\nx = 2\n\nprint(x)\nThink first.',
    ['words:What is printed?', 'block:x = 2\n\nprint(x)', 'words:Think first.'],
  ],
  ['Two lines\nof words, if you like', ['words:Two lines\nof words, if you like']],
])('%j is split into words and code', (text, expected) => {
  expect(passagesOf(text).map(({ kind, text: part }) => `${kind}:${part}`)).toEqual(expected);
});
