import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from './index.ts';

const draws = (random, count = 300) => Array.from({ length: count }, () => random.below(2 ** 32));

test('a seed and a stream fix the draws, and no draw comes round again', () => {
  expect(draws(new Random('a', 1))).toEqual(draws(new Random('a', 1)));
  const all = [new Random('a', 1), new Random('a', 2), new Random('b', 1)].flatMap((random) => draws(random));
  expect(new Set(all).size).toBe(900);
});

test('every order of three comes up about equally', () => {
  const random = new Random('shuffle');
  const counts = new Map();
  for (let round = 0; round < 6000; round++) {
    const order = random.shuffled(['a', 'b', 'c']).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect([...counts.values()].filter((count) => Math.abs(count - 1000) < 100)).toHaveLength(6);
});

test('between stays within its ends', () => {
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: -99, max: 99 }), fc.nat(3), (seed, low, span) => {
      expect(new Random(seed).between(low, low + span)).toSatisfy(
        (drawn) => drawn >= low && drawn <= low + span,
      );
    }),
  );
});

test('drawing from nothing throws', () => {
  expect(() => new Random('a').pick([])).toThrow(RangeError);
});
