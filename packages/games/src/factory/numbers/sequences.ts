import type { Random } from '@tiny-robots/engine';

export interface Sequence {
  start: number[];
  next(last: number, at: number, beforeLast: number): number;
  rule: string;
}

export function termsOf(sequence: Sequence, length: number): number[] {
  const terms = [...sequence.start];
  while (terms.length < length) terms.push(sequence.next(terms.at(-1) ?? 0, terms.length, terms.at(-2) ?? 0));
  return terms;
}

export const SEQUENCES = {
  adding: (random) => {
    const step = random.between(2, 10);
    return {
      start: [random.between(1, 20)],
      next: (last) => last + step,
      rule: `Each number is ${step} more`,
    };
  },
  subtracting: (random) => {
    const step = random.between(2, 6);
    return {
      start: [random.between(45, 70)],
      next: (last) => last - step,
      rule: `Each number is ${step} less`,
    };
  },
  multiplying: (random) => {
    const factor = random.between(2, 3);
    return {
      start: [random.between(1, 7)],
      next: (last) => last * factor,
      rule: `Each number is ${factor} times the one before`,
    };
  },
  quickening: (random) => {
    const [first, growth] = [random.between(1, 6), random.between(1, 3)];
    const rule = `The steps are ${first}, ${first + growth}, ${first + 2 * growth} and so on`;
    return { start: [random.between(1, 20)], next: (last, at) => last + first + (at - 1) * growth, rule };
  },
  alternating: (random) => {
    const [up, down] = [random.between(7, 15), random.between(2, 6)];
    return {
      start: [random.between(5, 30)],
      next: (last, at) => last + (at % 2 ? up : -down),
      rule: `Add ${up} and take away ${down} by turns`,
    };
  },
  fibonacci: (random) => {
    return {
      start: [random.between(1, 6), random.between(7, 12)],
      next: (last, _at, beforeLast) => last + beforeLast,
      rule: 'Each number is the sum of the two before it',
    };
  },
  doubling: (random) => {
    const extra = random.between(1, 4);
    return {
      start: [random.between(1, 6)],
      next: (last) => 2 * last + extra,
      rule: `Double each number and add ${extra}`,
    };
  },
} satisfies Record<string, (random: Random) => Sequence>;
