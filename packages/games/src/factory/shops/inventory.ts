import { marksOf, quizGame, readMarks } from '../mechanics/quiz.ts';
import { GOODS, type Good } from './money.ts';

export interface InventoryBoard {
  /** The ledger expects `stock + delivered - sold` on each shelf. */
  shelves: { good: Good; stock: number; delivered: number; sold: number; found: number }[];
}

export const inventory = quizGame<InventoryBoard>({
  id: 'inventory',
  ask({ level, random }) {
    const rows = random
      .shuffled(GOODS)
      .slice(0, 3 + level)
      .map((good) => {
        const expected = random.between(3, 6 + level);
        const [sold, delivered] = [
          level > 0 ? random.between(1, 9) : 0,
          level > 1 ? random.between(1, expected) : 0,
        ];
        const error = random.pick([0, 0, 0, 0, -2, -1, 1]);
        return {
          expected,
          error,
          shelf: { good, stock: expected + sold - delivered, delivered, sold, found: expected + error },
        };
      });
    const faults = rows
      .filter(({ error }) => error !== 0)
      .map(
        ({ expected, error, shelf }) =>
          `${error < 0 ? 'A shortage' : 'A miscount'} of ${shelf.good}: ${shelf.found} on the shelf, not ${expected}.`,
      );
    return {
      shown: { shelves: rows.map(({ shelf }) => shelf) },
      answer: marksOf(rows.map(({ error }) => error !== 0)),
      why: faults.join(' ') || 'Every shelf agrees with the ledger.',
    };
  },
  read: (text, { shelves }) => readMarks(text, shelves),
  guess: ({ shelves }, random) => marksOf(shelves.map(() => random.below(3) === 0)),
});
