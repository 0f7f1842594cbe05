import type { Random } from '@tiny-robots/engine';
import type { ByLevel } from '../mechanics/frame.ts';
import { quizGame } from '../mechanics/quiz.ts';
import { readNumber } from '../mechanics/reading.ts';
import { SEQUENCES, termsOf, type Sequence } from './sequences.ts';

export interface MissingNumberBoard {
  terms: (number | null)[];
}

const { adding, subtracting, multiplying, quickening, alternating, fibonacci, doubling } = SEQUENCES;
const KINDS: ByLevel<((random: Random) => Sequence)[]> = [
  [adding, subtracting],
  [multiplying, quickening],
  [alternating, fibonacci, doubling],
];

export const missingNumber = quizGame<MissingNumberBoard>({
  id: 'missing-number',
  ask({ level, random }) {
    const sequence = random.pick(KINDS[level])(random);
    const terms = termsOf(sequence, 7);
    const gap = random.between(1, 5);
    const answer = terms[gap] as number;
    return {
      shown: { terms: terms.map((term, at) => (at === gap ? null : term)) },
      answer,
      why: `${sequence.rule}, so the gap is ${answer}.`,
    };
  },
  read: (text) => readNumber(text, 0, 9999),
  guess({ terms }, random) {
    const gap = terms.indexOf(null);
    return Math.round(((terms[gap - 1] ?? 0) + (terms[gap + 1] ?? 0)) / 2) + random.below(2);
  },
});
