import type { Random } from '@tiny-robots/engine';
import type { ByLevel, Level } from '../mechanics/frame.ts';
import { sum, times } from '../mechanics/lists.ts';

/** Says something true of any code. Codes of which it says the same are the ones that it leaves. */
type Clue = (code: number) => string;

const PLACES = ['first', 'middle', 'last'];
/** Three guesses with higher and lower find one code in seven. */
const CODES_LEFT: ByLevel<number> = [1, 3, 7];

const digitsOf = (code: number): number[] => [...String(code)].map(Number);
const digit = (code: number, place: number): number => Number(String(code)[place]);

const parity: Clue = (code) => `The code is ${code % 2 ? 'odd' : 'even'}.`;
const half: Clue = (code) => `The code is ${code < 550 ? 'below 550' : 'above 549'}.`;
const total: Clue = (code) => `The digits add up to ${sum(digitsOf(code))}.`;
const largest: Clue = (code) => `The largest digit is ${Math.max(...digitsOf(code))}.`;
const named =
  (place: number): Clue =>
  (code) =>
    `The ${PLACES[place]} digit is ${digit(code, place)}.`;
const pair =
  (one: number, other: number): Clue =>
  (code) =>
    `The ${PLACES[one]} and ${PLACES[other]} digits add up to ${digit(code, one) + digit(code, other)}.`;

/** Each level's clues, all told, leave few enough of the codes whatever the secret. */
const CLUES: ByLevel<Clue[]> = [
  [parity, named(0), named(2), total],
  [half, total, named(1), pair(0, 1)],
  [parity, largest, total, pair(0, 1), pair(1, 2)],
];

/** As many as it takes to leave a code that three guesses can find. */
export function cluesTo(code: number, level: Level, random: Random): string[] {
  const clues: string[] = [];
  let left = times(900, (index) => index + 100);
  for (const clue of random.shuffled(CLUES[level])) {
    const fewer = left.filter((other) => clue(other) === clue(code));
    if (left.length > CODES_LEFT[level] && fewer.length < left.length) clues.push(clue(code));
    left = fewer;
  }
  return clues;
}
