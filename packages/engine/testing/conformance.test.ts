import { Refusal } from '@tiny-robots/protocol';
import { expect, test } from 'vitest';
import { checkConformance, quiz, quizKit } from './index.ts';

function run(game) {
  for (const scenario of quizKit.scenarios) {
    for (let seed = 0; seed < 10; seed++) checkConformance(game, quizKit, scenario, `${seed}`);
  }
}

const beforeEachPlay = (fault) => ({
  play(draft, actor, action, context) {
    fault(draft, action, context);
    return quiz.play(draft, actor, action, context);
  },
});

test('a sound game passes', () => {
  expect(() => run(quiz)).not.toThrow();
});

let calls = 0;
test.each([
  ['writes past its draft', beforeEachPlay((_draft, _action, context) => context.before.turn++), /read only/],
  [
    'keeps what JSON cannot',
    beforeEachPlay((draft) => (draft.shared.padding = NaN)),
    /reopened room differs/,
  ],
  [
    'publishes the seed',
    beforeEachPlay((draft) => (draft.shared.padding = draft.ledger.seed)),
    /seed has left/,
  ],
  ['lists a refused action', { legal: () => [{ type: 'answer', word: 'other' }] }, /legal action is refused/],
  ['lists too little', { legal: () => [] }, /accepted but not legal/],
  ['never ends', { ...beforeEachPlay((draft) => (draft.turn = 1)), timeout: undefined }, /did not end/],
  [
    'has chance of its own',
    { start: (...given) => ({ ...quiz.start(...given), host: calls++ }) },
    /one seed/,
  ],
  [
    'shows a secret',
    {
      start: (...given) => ({
        ...quiz.start(...given),
        shared: { revealed: [], padding: given[0].word ?? '' },
      }),
    },
    /secret shows/,
  ],
  [
    'hints at a secret in a refusal',
    beforeEachPlay((draft, action) => {
      if (action.type === 'start' && draft.status === 'running')
        throw new Refusal('invalid', draft.secret.word);
    }),
    /depends on a secret/,
  ],
])('a game that %s fails', (_fault, hooks, complaint) => {
  expect(() => run({ ...quiz, ...hooks })).toThrow(complaint);
});
