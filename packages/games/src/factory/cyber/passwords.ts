import type { Random } from '@tiny-robots/engine';
import type { ByLevel } from '../mechanics/frame.ts';
import { quizGame } from '../mechanics/quiz.ts';
import { readChoice } from '../mechanics/reading.ts';

export interface PasswordsBoard {
  /** Made up, and never to be used. */
  sample: string;
  choices: string[];
}

type Sample = (random: Random) => [sample: string, rating: string, why: string];

const SIGNS = [...'abcdefghjkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789#%+?'];
const FAMOUS = ['password', 'letmein', 'welcome', 'iloveyou', 'football'];
const RUNS = ['qwertyuiopasdfghjkl', '1234567890123456789', 'abcdefghijklmnopqrs'];
const WORDS =
  'otter maple comet banjo igloo pickle walrus tulip cactus marble noodle lantern pebble violin turnip saddle'.split(
    ' ',
  );
const DISGUISES: Record<string, string> = { a: '@', o: '0', e: '3' };

const short: Sample = (random) => [
  random.text(SIGNS, random.between(4, 7)),
  'WEAK',
  'a computer can try every password this short',
];
const famous: Sample = (random) => [
  `${random.pick(FAMOUS)}${random.between(1, 999)}`,
  'WEAK',
  'famous passwords are tried first, with numbers added',
];
const run: Sample = (random) => [
  random.pick(RUNS).slice(0, random.between(10, 18)),
  'WEAK',
  'keys in a row are easy to guess at any length',
];
const repeat: Sample = (random) => [
  random.text(SIGNS, 3).repeat(random.between(4, 6)),
  'WEAK',
  'it is only three characters, repeated',
];
const disguised: Sample = (random) => [
  `${random.pick(FAMOUS).replace(/[aoe]/g, (letter) => DISGUISES[letter] ?? letter)}${random.between(1990, 2030)}!`,
  'WEAK',
  'guessing programs know how famous passwords get disguised',
];
const middling: Sample = (random) => [
  random.text(SIGNS, random.between(10, 13)),
  'FAIR',
  'it has no pattern, but 15 characters or more would be safer',
];
const long: Sample = (random) => [
  random.text(SIGNS, random.between(16, 20)),
  'STRONG',
  'it is long and has no pattern',
];
const phrase: Sample = (random) => [
  random.shuffled(WORDS).slice(0, 4).join('-'),
  'STRONG',
  'several unrelated words are long, yet easy to remember',
];

const SAMPLES: ByLevel<Sample[]> = [
  [short, famous, long, phrase],
  [short, famous, run, middling, middling, long, phrase, phrase],
  [run, repeat, disguised, disguised, middling, middling, long, phrase],
];

export const passwords = quizGame<PasswordsBoard>({
  id: 'passwords',
  rounds: 8,
  needed: [6, 6, 7],
  ask({ level, random, drawOne }) {
    const [sample, answer, why] = drawOne([...SAMPLES[level], ...SAMPLES[level]])(random);
    const choices = level === 0 ? ['WEAK', 'STRONG'] : ['WEAK', 'FAIR', 'STRONG'];
    return { shown: { sample, choices }, answer, why: `It is ${answer.toLowerCase()}: ${why}.` };
  },
  read: (text, { choices }) => readChoice(text, choices),
  guess: ({ choices }, random) => random.pick(choices),
});
