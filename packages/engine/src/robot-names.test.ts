import { expect, test } from 'vitest';
import { Random, robotName } from './index.ts';

test('a plain s makes the plural of any robot name, as in a team’s', () => {
  const random = new Random('names', 1);
  const names = Array.from({ length: 1000 }, () => robotName(random, []));
  expect(names.filter((name) => /(s|x|z|ch|sh|[^aeiou]y)$/.test(name))).toEqual([]);
});
