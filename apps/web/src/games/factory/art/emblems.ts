import type { FactoryId } from '@tiny-robots/games/factory/view';
import {
  BLUE,
  box,
  circle,
  gear,
  GREEN,
  INK,
  IRON,
  PAPER,
  PURPLE,
  RED,
  star,
  STEEL,
  YELLOW,
  type Shape,
} from '../../../art/shapes.ts';
import { ORANGE, PINK, WOOD } from './things.ts';

const TILE = box(8, 8, 84, 84, 12);

/** On a square of 100. */
export const EMBLEMS: Record<FactoryId, Shape[]> = {
  vault: [
    [TILE, IRON],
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
  kaprekar: [
    ['M62 62l26 26', WOOD, 11],
    [circle(42, 42, 34), YELLOW],
    [circle(42, 42, 25), PAPER],
    [`M48 27q-16 4-15 22${circle(42, 49, 9)}`],
  ],
  'missing-number': [
    [box(8, 44, 80, 30, 6), RED],
    [box(56, 20, 34, 54, 5), BLUE],
    [box(64, 28, 18, 16, 3), PAPER],
    ['M20 44l-3-20h18l-3 20z', YELLOW],
    [circle(28, 78, 11) + circle(70, 78, 11), STEEL],
  ],
  sprint: [
    [box(40, 5, 20, 14, 4), RED],
    [circle(50, 56, 38), YELLOW],
    [circle(50, 56, 29), PAPER],
    ['M50 56l14-18', RED, 4],
    [circle(50, 56, 4), INK],
  ],
  elements: [
    ['M40 10v28L14 82q-3 10 8 10h56q11 0 8-10L60 38V10z', PAPER],
    ['M28 58L14 82q-3 10 8 10h56q11 0 8-10L72 58z', GREEN],
    [box(34, 5, 32, 9, 4), STEEL],
    [circle(42, 76, 5) + circle(60, 70, 3), PAPER],
  ],
  space: [
    [circle(50, 50, 28), ORANGE],
    ['M22 50C-14 76 40 72 70 52S98 26 76 36', PURPLE, 5],
    [star(18, 18, 12, 4, 4) + star(84, 82, 10, 4, 4), YELLOW],
  ],
  body: [
    ['M50 90C-14 46 18-8 50 28 82-8 114 46 50 90z', RED],
    ['M22 50h16l7-12 10 26 7-14h16', PAPER, 3],
  ],
  treasure: [
    ['M10 48q0-28 24-28h32q24 0 24 28z', WOOD],
    [box(10, 48, 80, 38, 4), WOOD],
    ['M26 22v62M74 22v62', YELLOW, 5],
    [box(41, 40, 18, 22, 4), YELLOW],
    ['M50 48v6'],
  ],
  escape: [
    ['M32 46V30a18 18 0 0 1 36 0v16', STEEL, 8],
    [box(16, 44, 68, 48, 9), YELLOW],
    [`${circle(50, 63, 6)}M50 66v13`, INK],
  ],
  cipher: [[gear(50, 50, 46, 13), WOOD], [circle(50, 50, 27), PAPER], ['M39 63l11-28 11 28M43 54h14']],
  scramble: [
    ['M6 26l42-10 10 42-42 10z', YELLOW],
    ['M26 56l3-26 15 21M28 47l11-3'],
    ['M52 40l42 8-8 42-42-8z', PURPLE],
    ['M62 53l18 3-22 18 18 4'],
  ],
  vocabulary: [
    [box(4, 26, 92, 60, 6), PURPLE],
    ['M50 26q-18-14-39-6v56q21-8 39 4 18-12 39-4V20q-21-8-39 6z', PAPER],
    ['M50 26v54M21 36q10-2 19 3M21 50q10-2 19 3M60 39q9-5 19-3M60 53q9-5 19-3'],
  ],
  spelling: [
    ['M4 80q46-22 92 0-46 22-92 0z', PURPLE],
    ['M24 74L46 12q14-12 30 4-12-2-14 8l14 50q-26 10-52 0z', PURPLE],
    [star(50, 52, 14, 6, 5), YELLOW],
  ],
  passwords: [
    ['M50 6l38 12q4 54-38 76Q8 72 12 18z', BLUE],
    [`${circle(50, 40, 11)}`, PAPER],
    ['M50 53v18h9', PAPER, 4],
  ],
  binary: [
    [box(8, 14, 84, 32, 16), GREEN],
    [circle(76, 30, 11), PAPER],
    [box(8, 54, 84, 32, 16), IRON],
    [circle(24, 70, 11), PAPER],
  ],
  phishing: [
    [box(6, 38, 76, 52, 6), PAPER],
    ['M8 42l36 26 36-26'],
    ['M84 6v34a12 12 0 0 1-24 0v-8l6 5', RED, 4],
  ],
  maze: [
    [TILE, GREEN],
    ['M8 30h42v20M72 8v42M30 50v22h42v20M72 50h20', PAPER, 4],
    [circle(22, 19, 5), RED],
  ],
  'shortest-path': [
    [TILE, PAPER],
    [box(44, 58, 24, 24, 3) + box(18, 16, 22, 20, 3), GREEN],
    ['M24 76V48h52V26', BLUE, 5],
    [circle(24, 76, 7), YELLOW],
    [circle(76, 24, 7), RED],
  ],
  navigator: [
    [box(10, 34, 16, 54, 6) + box(74, 34, 16, 54, 6), IRON],
    [box(22, 24, 56, 60, 14), BLUE],
    ['M50 6l24 30H60v32H40V36H26z', YELLOW],
  ],
  budget: [
    [circle(38, 40, 15), RED],
    [box(52, 14, 20, 40, 5), YELLOW],
    ['M8 46h84L80 88H20z', PINK],
    ['M34 56l3 22M50 56v22M66 56l-3 22'],
  ],
  prices: [
    ['M10 10h38l44 44-38 38-44-44z', YELLOW],
    [circle(26, 26, 5), PAPER],
    [`M54 36l-4 34${circle(39, 51, 5)}${circle(65, 55, 5)}`],
  ],
  inventory: [
    [box(16, 12, 68, 82, 7), WOOD],
    [box(24, 22, 52, 64, 3), PAPER],
    [box(36, 5, 28, 16, 5), STEEL],
    ['M32 40l5 5 8-10M54 41h14M33 60l11 11m0-11L33 71M54 66h14'],
  ],
  penalty: [
    [circle(50, 50, 42), PAPER],
    [star(50, 50, 17, 13.8, 5), INK],
    [
      'M50 34V20L36 11M50 20l14-9M65 45l14-4 5-15M79 41l12 11M59 63l9 12h15M68 75l-5 15M41 63l-9 12H17M32 75l5 15M35 45l-14-4-5-15M21 41L9 52',
    ],
  ],
  basketball: [[circle(50, 50, 42), ORANGE], ['M50 8v84M8 50h84M22 19q24 31 0 62M78 19q-24 31 0 62']],
  league: [
    ['M28 20H12q0 28 22 28M72 20h16q0 28-22 28M50 58v20', YELLOW, 5],
    ['M26 10h48q2 50-24 52-26-2-24-52z', YELLOW],
    [box(28, 76, 44, 16, 4), WOOD],
    [star(50, 32, 12, 5, 5), PAPER],
  ],
  signals: [
    [box(28, 4, 44, 92, 12), IRON],
    [circle(50, 22, 11), RED],
    [circle(50, 50, 11), YELLOW],
    [circle(50, 78, 11), GREEN],
  ],
  signs: [
    ['M50 70v24', STEEL, 6],
    ['M50 4l42 70H8z', RED],
    ['M50 24l25 41H25z', PAPER],
    ['M50 40v10M50 57v1'],
  ],
  route: [
    ['M6 34l30-8 28 8 30-8v58l-30 8-28-8-30 8z', GREEN],
    ['M20 76q16-22 28-6t18-10', PAPER, 3],
    ['M68 58C34 20 56 6 68 6s34 14 0 52z', RED],
    [circle(68, 24, 6), PAPER],
  ],
  waste: [
    ['M20 28h60l-6 64H26z', GREEN],
    [box(38, 7, 24, 14, 4) + box(12, 17, 76, 12, 5), STEEL],
    ['M38 42l2 36M50 42v36M62 42l-2 36'],
  ],
  water: [['M50 6q32 40 32 56a32 32 0 0 1-64 0q0-16 32-56z', BLUE], ['M39 58v2M61 58v2M40 72q10 9 20 0']],
  farm: [
    ['M50 72V40', GREEN, 4],
    ['M50 50Q14 54 14 20q36-4 36 30zM50 42q0-36 38-34 0 36-38 34z', GREEN],
    ['M10 92q6-24 40-24t40 24z', WOOD],
  ],
  patterns: [
    [circle(28, 28, 20), RED],
    [box(54, 9, 38, 38, 5), BLUE],
    [box(9, 54, 38, 38, 5), BLUE],
    [circle(73, 73, 20), PAPER],
    ['M66 68q1-8 8-7t5 8l-6 6M73 83v1'],
  ],
  memory: [
    ['M6 24l42-12 16 62-42 12z', PURPLE],
    [box(42, 22, 50, 68, 7), PAPER],
    [star(67, 56, 19, 8, 5), YELLOW],
  ],
  'color-code': [
    [TILE, IRON],
    [circle(32, 32, 14), RED],
    [circle(68, 32, 14), GREEN],
    [circle(32, 68, 14), BLUE],
    [circle(68, 68, 14), YELLOW],
  ],
};
