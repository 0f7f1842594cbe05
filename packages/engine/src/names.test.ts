import { expect, test } from 'vitest';
import { displayName, Random } from './index.ts';
import { robotName } from './robot-names.ts';

test.each(['Zoë', '李雷', "O'Neil", 'Cassie', 'Dickens', '<b>Bolt</b>', '👩‍🚀', 'می‌خواهم'])(
  '%s is a name',
  (name) => {
    expect(displayName.parse(` ${name} `)).toBe(name);
  },
);

test.each([
  ['', 'blank'],
  ['\u200b\u3164', 'blank'],
  ['a\nb', 'one line'],
  ['a\0b', 'one line'],
  ['\u202eBolt', 'one line'],
  ['\ud800', 'one line'],
  ['x'.repeat(33), 'at most 32'],
  ['Sh1t bot', 'classroom'],
  ['fu\u200bck', 'classroom'],
])('%j is refused as %s', (name, cause) => {
  expect(displayName.safeParse(name).error.issues[0].message).toContain(cause);
});

test('generated names differ, and pass the filter themselves', () => {
  const random = new Random('names');
  const names = [];
  while (names.length < 400) names.push(robotName(random, names));
  expect(new Set(names).size).toBe(400);
  expect(names.filter((name) => !displayName.safeParse(name).success)).toEqual([]);
});
