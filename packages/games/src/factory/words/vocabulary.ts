import { matchingGame } from '../mechanics/matching.ts';
import { MEANINGS } from './vocabulary-bank.ts';

export const vocabulary = matchingGame(
  'vocabulary',
  MEANINGS.map(([word, meaning, example]) => ({
    thing: word,
    meaning,
    why: `“${word}” means ${meaning}. ${example}`,
  })),
);
