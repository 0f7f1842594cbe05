import { sum, times } from '../mechanics/lists.ts';
import { quizGame } from '../mechanics/quiz.ts';
import { readNumber } from '../mechanics/reading.ts';

export interface BasketballBoard {
  /** The score before this run. */
  before: number;
  /** `spot` spreads the shots of one zone out, from 0 on the left. */
  shots: { zone: 'free throw' | 'inside the arc' | 'beyond the arc'; spot: number; made: boolean }[];
}

const POINTS = { 'free throw': 1, 'inside the arc': 2, 'beyond the arc': 3 };
const ZONES = Object.keys(POINTS) as (keyof typeof POINTS)[];
const SPOTS = ZONES.flatMap((zone) => times(zone === 'free throw' ? 3 : 6, (spot) => ({ zone, spot })));

export const basketball = quizGame<BasketballBoard>({
  id: 'basketball',
  ask({ level, random }) {
    const before = level === 2 ? random.between(17, 68) : 0;
    const shots = random
      .shuffled(SPOTS)
      .slice(0, 4 + 3 * level)
      .map((spot, at) => ({ ...spot, made: level === 0 || at < 2 || random.below(3) > 0 }));
    const points = shots.filter(({ made }) => made).map(({ zone }) => POINTS[zone]);
    const answer = before + sum(points);
    return {
      shown: { before, shots },
      answer,
      why: `${[before, ...points].filter(Boolean).join(' + ')} = ${answer}.`,
    };
  },
  read: (text) => readNumber(text, 0, 200),
  guess: ({ before, shots }) => before + 2 * shots.filter(({ made }) => made).length,
});
