import { third, until } from '../mechanics/lists.ts';
import { quizGame } from '../mechanics/quiz.ts';
import { readLetters, refuse } from '../mechanics/reading.ts';
import { ANAGRAMS } from './scramble-bank.ts';

export interface ScrambleBoard {
  letters: string;
  hint: string;
}

const sorted = (letters: string): string => [...letters].sort().join('');

export const scramble = quizGame<ScrambleBoard>({
  id: 'scramble',
  ask({ level, random, drawOne }) {
    const { words, hint } = drawOne(third(ANAGRAMS, level));
    const [answer, ...also] = words;
    const letters = until(
      () => random.shuffled([...answer]).join(''),
      (mixed) => !words.includes(mixed),
    );
    return {
      shown: { letters, hint },
      answer,
      also,
      why: `The letters spell ${words.slice(0, 3).join(' or ')}.`,
    };
  },
  read(text, { letters }) {
    const help = `Use each of these letters once: ${[...letters].join(' ')}.`;
    const word = readLetters(text, help);
    return sorted(word) === sorted(letters) ? word : refuse(help);
  },
  guess: ({ letters }, random) => random.shuffled([...letters]).join(''),
});
