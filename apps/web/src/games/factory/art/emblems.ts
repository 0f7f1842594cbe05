import type { FactoryId } from '@tiny-robots/games/factory/view';
import { BLUE, box, circle, gear, IRON, PAPER, RED, STEEL, YELLOW, type Shape } from '../../../art/shapes.ts';

/** On a square of 100. */
export const EMBLEMS: Record<FactoryId, Shape[]> = {
  vault: [
    [box(8, 8, 84, 84, 10), IRON],
    [circle(50, 50, 32), STEEL],
    [gear(50, 50, 21, 6), YELLOW],
    [circle(50, 50, 6), PAPER],
  ],
  mars: [
    ['M40 74l10 22 10-22z', YELLOW],
    ['M34 50L18 80l20-8h24l20 8-16-30z', RED],
    ['M50 4q26 24 14 70H36Q24 28 50 4z', PAPER],
    [circle(50, 38, 9), BLUE],
  ],
};
