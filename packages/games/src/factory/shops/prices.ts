import { sum } from '../mechanics/lists.ts';
import { quizGame } from '../mechanics/quiz.ts';
import { dollars } from '../run.ts';
import { GOODS, readMoney, type Good } from './money.ts';

export interface PricesBoard {
  lines: { good: Good; count: number; cents: number }[];
  percentOff: number;
  /** In cents, taken off after the discount. */
  coupon: number;
}

export const prices = quizGame<PricesBoard>({
  id: 'prices',
  ask({ level, random }) {
    // Any multiple of 5% of a multiple of 20 cents is a whole number of cents.
    const lines = random
      .shuffled(GOODS)
      .slice(0, level === 2 ? 3 : 2)
      .map((good) => ({ good, count: random.between(1, 2 + level), cents: 20 * random.between(3, 12) }));
    const percentOff = random.pick(([[0], [10, 25, 50], [5, 15, 20, 30]] as const)[level]);
    const coupon = level === 2 ? 25 * random.between(1, 4) : 0;
    const costs = lines.map(({ count, cents }) => count * cents);
    const discount = (sum(costs) * percentOff) / 100;
    const answer = dollars(sum(costs) - discount - coupon);
    const working = [costs.map(dollars).join(' + '), ...[discount, coupon].filter(Boolean).map(dollars)].join(
      ' − ',
    );
    return { shown: { lines, percentOff, coupon }, answer, why: `${working} = ${answer}.` };
  },
  read: (text) => dollars(readMoney(text)),
  guess: ({ lines }) => dollars(sum(lines.map(({ count, cents }) => count * cents))),
});
