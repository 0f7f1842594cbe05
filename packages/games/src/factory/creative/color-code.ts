import { sum } from '../mechanics/lists.ts';
import { readLetters, refuse } from '../mechanics/reading.ts';
import { soloGame } from '../mechanics/solo.ts';

export interface ColorCodeBoard {
  /** The initials of the colours in play. */
  palette: string;
  length: number;
  tries: number;
  guesses: { row: string; exact: number; near: number }[];
  /** Shown at the end. */
  code: string | null;
}

const NAMES = /RED|GREEN|BLUE|YELLOW|PURPLE|ORANGE/g;

/** Each peg of the code answers for one peg of the guess at most. */
function compare(row: string, code: string): { exact: number; near: number } {
  const countIn = (pegs: string, colour: string): number => pegs.split(colour).length - 1;
  const exact = [...row].filter((colour, at) => colour === code[at]).length;
  const shared = sum(
    [...new Set(row)].map((colour) => Math.min(countIn(row, colour), countIn(code, colour))),
  );
  return { exact, near: shared - exact };
}

export const colorCode = soloGame({
  id: 'color-code',
  deal({ level, random }) {
    const board: ColorCodeBoard = {
      palette: 'RGBYPO'.slice(0, 4 + level),
      length: 3 + level,
      tries: level === 2 ? 10 : 8,
      guesses: [],
      code: null,
    };
    return { board, key: random.text([...board.palette], board.length) };
  },
  read(text, { palette, length }) {
    const help = `Type ${length} colours by their letters: ${[...palette].join(', ')}.`;
    const row = readLetters(
      text.replace(NAMES, (name) => name.charAt(0)),
      help,
    );
    return row.length === length && [...row].every((colour) => palette.includes(colour)) ? row : refuse(help);
  },
  judge(board, row, code) {
    const facts = compare(row, code);
    const triesLeft = board.tries - board.guesses.push({ row, ...facts });
    const message = `${row}: ${facts.exact} in the right place, and ${facts.near} more of a right colour in the wrong place.`;
    if (row !== code && triesLeft > 0) return { outcome: 'scored', message, facts };
    board.code = code;
    if (row !== code)
      return { outcome: 'scored', message: `Out of tries. The code was ${code}.`, round: 'lost', facts };
    return {
      outcome: 'correct',
      message: `Cracked! The code is ${code}.`,
      points: 300 + 100 * triesLeft,
      round: 'won',
      facts,
    };
  },
  guess: ({ palette, length }, random) => random.text([...palette], length),
});
