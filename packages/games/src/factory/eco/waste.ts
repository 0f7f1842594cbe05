import { quizGame } from '../mechanics/quiz.ts';
import { readChoice } from '../mechanics/reading.ts';
import { BINS, WASTE } from './waste-bank.ts';

export interface WasteBoard {
  item: string;
  shape: string;
  bins: string[];
}

export const waste = quizGame<WasteBoard>({
  id: 'waste',
  rounds: 10,
  needed: [7, 8, 8],
  ask({ level, drawOne }) {
    const bins = Object.keys(BINS).slice(0, 3 + 2 * level);
    const [item, answer, shape] = drawOne(WASTE.filter(([, bin]) => bins.includes(bin)));
    return { shown: { item, shape, bins }, answer, why: `That goes in ${answer}. ${BINS[answer]}` };
  },
  read: (text, { bins }) => readChoice(text === 'RUBBISH' ? 'TRASH' : text, bins),
  guess: ({ bins }, random) => random.pick(bins),
});
