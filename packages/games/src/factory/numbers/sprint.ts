import { quizGame } from '../mechanics/quiz.ts';
import { readNumber } from '../mechanics/reading.ts';

export interface SprintBoard {
  sum: string;
}

export const sprint = quizGame<SprintBoard>({
  id: 'sprint',
  rounds: null,
  needed: [10, 12, 12],
  clock: { per: 'game', seconds: [60, 60, 60] },
  ask({ level, random }) {
    const term = (): number => random.between(2, ([10, 40, 150] as const)[level]);
    const [a, b, x, y] = [term(), term(), random.between(2, level === 2 ? 15 : 10), random.between(2, 9)];
    const sums: [string, number][] = [
      [`${a} + ${b}`, a + b],
      [`${a + b} − ${b}`, a],
      [`${x} × ${y}`, x * y],
      [`${x * y} ÷ ${y}`, x],
    ];
    const [sum, answer] = random.pick(sums.slice(0, 2 + level));
    return { shown: { sum }, answer, why: `${sum} = ${answer}.` };
  },
  read: (text) => readNumber(text, 0, 9999),
  guess: (_shown, random) => random.between(2, 20),
});
