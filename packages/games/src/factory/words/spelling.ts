import { third } from '../mechanics/lists.ts';
import { quizGame } from '../mechanics/quiz.ts';
import { refuse } from '../mechanics/reading.ts';
import { SLIPS } from './spelling-bank.ts';

export interface SpellingBoard {
  words: string[];
  /** The easy level points the slip out. */
  underlined: number | null;
}

export const spelling = quizGame<SpellingBoard>({
  id: 'spelling',
  ask({ level, drawOne }) {
    const { words, at, spellings, tip } = drawOne(third(SLIPS, level));
    const [answer, ...also] = spellings;
    return {
      shown: { words, underlined: level === 0 ? at : null },
      answer,
      also,
      why: `“${words[at]}” should be “${spellings.join('” or “')}”. ${tip}`,
    };
  },
  read: (text) => /^([A-Z]{1,30})[.!?]?$/.exec(text)?.[1] ?? refuse('Type only the mended word.'),
  guess: ({ words }, random) => random.pick(words),
});
