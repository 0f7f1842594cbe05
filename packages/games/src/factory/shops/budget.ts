import { sum } from '../mechanics/lists.ts';
import { verdict } from '../mechanics/quiz.ts';
import { readNumbers } from '../mechanics/reading.ts';
import { soloGame } from '../mechanics/solo.ts';
import { dollars } from '../run.ts';
import { GOODS, type Good } from './money.ts';

export interface Pack {
  good: Good;
  count: number;
  cents: number;
}

export interface BudgetBoard {
  list: { good: Good; count: number }[];
  shelf: Pack[];
  budget: number;
  /** What went through the till, as places on the shelf. */
  basket: number[] | null;
}

const costOf = (packs: readonly Pack[]): number => sum(packs.map(({ cents }) => cents));

/** The cheapest packs that hold at least `count`. */
function cheapest(packs: readonly Pack[], count: number): Pack[] {
  if (count <= 0) return [];
  const ways = packs.map((pack) => [pack, ...cheapest(packs, count - pack.count)]);
  return ways.reduce((best, way) => (costOf(way) < costOf(best) ? way : best));
}

function bestBasket({ list, shelf }: Pick<BudgetBoard, 'list' | 'shelf'>): Pack[] {
  return list.flatMap(({ good, count }) =>
    cheapest(
      shelf.filter((pack) => pack.good === good),
      count,
    ),
  );
}

export const budget = soloGame({
  id: 'budget',
  rounds: 3,
  deal({ level, random }) {
    const list = random
      .shuffled(GOODS)
      .slice(0, level === 0 ? 2 : 3)
      .map((good) => ({ good, count: random.between(2 + level, 4 + 2 * level) }));
    const shelf = list.flatMap(({ good }) => {
      const each = random.between(5, 9);
      const sizes = [1, random.between(2, 3), random.between(4, 5)];
      return sizes.map((count) => ({
        good,
        count,
        cents: 10 * Math.round(count * each * (count === 1 ? 1 : 0.6 + 0.55 * random.fraction())),
      }));
    });
    const board: BudgetBoard = {
      list,
      shelf,
      budget: costOf(bestBasket({ list, shelf })) + ([60, 30, 0] as const)[level],
      basket: null,
    };
    return { board, key: null };
  },
  read: (text, { shelf }) =>
    readNumbers(
      text,
      1,
      shelf.length,
      `Type a shelf number from 1 to ${shelf.length} for each pack that you take, such as 1 1 5.`,
    ).map((number) => number - 1),
  judge(board, basket) {
    board.basket = basket;
    const packs = basket.map((at) => board.shelf[at] as Pack);
    const lacking = board.list.find(
      ({ good, count }) => sum(packs.map((pack) => (pack.good === good ? pack.count : 0))) < count,
    );
    const [cost, best] = [costOf(packs), bestBasket(board)];
    if (!lacking && cost <= board.budget) {
      return verdict(
        true,
        `You paid ${dollars(cost)}, and the best price is ${dollars(costOf(best))}.`,
        100 + board.budget - cost,
      );
    }
    const fault = lacking
      ? `You need more ${lacking.good}.`
      : `That is ${dollars(cost - board.budget)} over the budget.`;
    return verdict(
      false,
      `${fault} Packs ${best.map((pack) => board.shelf.indexOf(pack) + 1).join(', ')} do it for ${dollars(costOf(best))}.`,
    );
  },
  guess: (board, random) =>
    bestBasket(board)
      .slice(random.below(2))
      .map((pack) => board.shelf.indexOf(pack) + 1)
      .join(' '),
});
