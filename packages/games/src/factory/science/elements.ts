import { third } from '../mechanics/lists.ts';
import { quizGame } from '../mechanics/quiz.ts';
import { readChoice, readLetters, refuse } from '../mechanics/reading.ts';
import { ELEMENTS } from './element-bank.ts';

export interface ElementsBoard {
  /** The atomic number, which is its place on the table. */
  number: number;
  asks: 'name' | 'symbol';
  /** Whichever of the two is not asked for. */
  known: string;
  /** Null where the answer is typed. */
  choices: string[] | null;
}

export const elements = quizGame<ElementsBoard>({
  id: 'elements',
  rounds: 8,
  ask({ level, round, random, drawOne }) {
    const element = drawOne(third(ELEMENTS, level));
    const {
      number,
      symbol,
      names: [name, ...spellings],
      fact,
    } = element;
    const asks = round % 2 ? 'name' : 'symbol';
    const others = random.shuffled(ELEMENTS.filter((other) => other !== element)).slice(0, 3);
    const choices = random
      .shuffled([element, ...others])
      .map((one) => (asks === 'name' ? one.names[0] : one.symbol));
    return {
      shown: { number, asks, known: asks === 'name' ? symbol : name, choices: level === 0 ? choices : null },
      ...(asks === 'name' ? { answer: name, also: spellings } : { answer: symbol }),
      why: `${symbol} is ${name}. ${fact}`,
    };
  },
  read(text, { asks, choices }) {
    const usual = ELEMENTS.find(({ names }) => names.includes(text.toLowerCase()))?.names[0].toUpperCase();
    if (choices) return readChoice(usual ?? text, choices);
    const help = asks === 'name' ? 'Type the element’s whole name.' : 'Type a symbol of one or two letters.';
    const letters = readLetters(text, help);
    return letters.length <= 2 === (asks === 'symbol') ? letters : refuse(help);
  },
  guess({ asks, choices }, random) {
    const { names, symbol } = random.pick(ELEMENTS);
    return choices ? random.pick(choices) : asks === 'name' ? names[0] : symbol;
  },
});
