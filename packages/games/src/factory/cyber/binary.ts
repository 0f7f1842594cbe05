import { quizGame } from '../mechanics/quiz.ts';
import { readNumber, refuse } from '../mechanics/reading.ts';

export interface BinaryBoard {
  width: number;
  /** Bits to turn into a number, or a number to turn into bits. */
  known: string | number;
}

export const binary = quizGame<BinaryBoard>({
  id: 'binary',
  rounds: 6,
  ask({ level, round, random }) {
    const width = 4 + 2 * level;
    const number = random.between(3, 2 ** width - 1);
    const bits = number.toString(2).padStart(width, '0');
    const values = [...bits].flatMap((bit, at) => (bit === '1' ? [2 ** (width - 1 - at)] : []));
    const [known, answer] = round % 2 ? [number, bits] : [bits, number];
    return {
      shown: { width, known },
      answer,
      why: `${bits} is ${values.join(' + ')}, which makes ${number}.`,
    };
  },
  read(text, { width, known }) {
    if (typeof known === 'string') return readNumber(text, 0, 2 ** width - 1);
    const bits = text.replaceAll(' ', '').replace(/^0+(?=.)/, '');
    if (!/^[01]+$/.test(bits) || bits.length > width) refuse(`Type up to ${width} bits, each 0 or 1.`);
    return bits.padStart(width, '0');
  },
  guess: ({ width, known }, random) => random.below(2 ** width).toString(typeof known === 'string' ? 10 : 2),
});
