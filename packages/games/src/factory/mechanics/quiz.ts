// Rounds that take one answer each, typed, chosen or marked.
import type { Game, Random } from '@tiny-robots/engine';
import type { Question } from '../run.ts';
import { tidy } from './frame.ts';
import { readNumbers } from './reading.ts';
import { soloGame, type Deal, type Puzzle, type Ruling, type SoloRules } from './solo.ts';

export interface Solution {
  answer: string | number;
  /** Other answers that are just as right. */
  also?: string[];
  why: string;
}

interface Quiz<Shown> extends Pick<Puzzle<Shown, Solution, never>, 'id' | 'rounds' | 'needed' | 'clock'> {
  ask(deal: Deal): Solution & { shown: Shown };
  /** The answer in the form that `ask` gives it, or a refusal. */
  read(text: string, shown: Shown): string | number;
  guess(shown: Shown, random: Random): string | number;
}

export function verdict(isRight: boolean, why: string, points = 100): Ruling {
  return isRight
    ? { outcome: 'correct', message: `Right! ${why}`, points, round: 'won' }
    : { outcome: 'wrong', message: `Not quite. ${why}`, round: 'lost' };
}

export function quizGame<Shown>(quiz: Quiz<Shown>): Game<SoloRules<Question<Shown>, Solution>> {
  return soloGame<Question<Shown>, Solution, string>({
    rounds: 5,
    ...quiz,
    deal(deal) {
      const { shown, ...key } = quiz.ask(deal);
      return { board: { ...shown, answer: null, given: null }, key };
    },
    read: (text, board) => String(quiz.read(text, board)),
    judge(board, given, { answer, also = [], why }) {
      const match = [String(answer), ...also].find((right) => tidy(right) === tidy(given));
      board.answer = match ?? String(answer);
      board.given = match ?? given;
      return verdict(match !== undefined, why);
    },
    lapse(board, { answer, why }) {
      board.answer = String(answer);
      return why;
    },
    guess: (board, random) => String(quiz.guess(board, random)),
  });
}

/** Marked lines as one answer: their numbers from 1, in order, or NONE. */
export function marksOf(isMarked: readonly boolean[]): string {
  return isMarked.flatMap((marked, at) => (marked ? [at + 1] : [])).join(' ') || 'NONE';
}

export function readMarks(text: string, lines: readonly unknown[]): string {
  if (text === 'NONE') return text;
  const numbers = readNumbers(
    text,
    1,
    lines.length,
    `Type the numbers of the lines to mark, from 1 to ${lines.length}, or NONE.`,
  );
  return marksOf(lines.map((_line, at) => numbers.includes(at + 1)));
}
