// Small things that scenes are furnished with, each on a square of 100.
import type { Good } from '@tiny-robots/games/factory/view';
import {
  BLUE,
  box,
  circle,
  gear,
  GREEN,
  IRON,
  PAPER,
  PURPLE,
  RED,
  star,
  STEEL,
  YELLOW,
  type Shape,
} from '../../../art/shapes.ts';

export const WOOD = '#d99552';
export const ORANGE = '#ff9d42';
export const PINK = '#ff9ec4';

const LEAF: Shape[] = [['M14 84Q4 14 88 12q2 80-74 72z', GREEN], ['M8 92l54-54']];
const APPLE: Shape[] = [
  ['M50 28C6 8 0 92 50 90c50 2 44-82 0-62z', RED],
  ['M50 28q0-20 22-20-2 18-22 20z', GREEN],
];

export const FLAG: Shape[] = [
  ['M26 14l58 20-58 22z', RED],
  ['M26 10v80', PAPER, 5],
];
export const KEY: Shape[] = [
  ['M44 50h46v16M74 50v12', YELLOW, 8],
  [circle(28, 50, 21), YELLOW],
  [circle(24, 50, 6), PAPER],
];
export const HEART: Shape[] = [['M50 90C-14 46 18-8 50 28 82-8 114 46 50 90z', RED]];

/** Card faces and pattern pieces. */
export const TOKENS: Record<string, Shape[]> = {
  star: [[star(50, 54, 46, 20, 5), YELLOW]],
  circle: [[circle(50, 50, 38), ORANGE]],
  square: [[box(14, 14, 72, 72, 6), BLUE]],
  triangle: [['M50 12l42 74H8z', GREEN]],
  heart: HEART,
  moon: [['M56 8a42 42 0 1 0 34 60A36 36 0 0 1 56 8z', PURPLE]],
  gear: [
    [gear(50, 50, 44, 8), STEEL],
    [circle(50, 50, 12), PAPER],
  ],
  drop: [['M50 6q32 40 32 56a32 32 0 0 1-64 0q0-16 32-56z', BLUE]],
  bolt: [['M60 4L18 58h26l-6 38 44-56H54z', YELLOW]],
  leaf: LEAF,
  key: KEY,
  flag: FLAG,
};

export const GOODS: Record<Good, Shape[]> = {
  apples: APPLE,
  carrots: [
    ['M68 32l4-24M68 32l24-4', GREEN, 7],
    ['M8 92l40-64q32-8 24 24z', ORANGE],
    ['M40 48l8 8M28 66l6 6'],
  ],
  eggs: [['M50 8c36 4 56 84 0 84S14 12 50 8z', '#fbe3c4']],
  rolls: [
    ['M6 66q0-42 44-42t44 42q0 14-14 14H20Q6 80 6 66z', WOOD],
    ['M34 38l-6 14M52 36l-6 16M70 40l-6 14'],
  ],
  juices: [
    ['M58 28V10h18', PAPER, 4],
    [box(24, 26, 52, 66, 5), PURPLE],
    [circle(50, 60, 14), ORANGE],
  ],
  cheeses: [['M6 46l60-28q24 8 28 28v38H6z', YELLOW], [`M6 46h88${circle(30, 66, 6)}${circle(66, 64, 8)}`]],
};

export const RUBBISH: Record<string, Shape[]> = {
  sheet: [['M20 10h44l18 20v60H20l6-26z', PAPER], ['M64 10v20h18M34 40l14 8-6 14 22 10']],
  box: [['M12 34l20-20h56v54L68 90H12z', WOOD], ['M12 34h56l20-20M68 34v56M40 34v16']],
  fruit: APPLE,
  peel: [['M44 14h12q0 50 38 62-26 14-38-14 4 22-8 30-8-10-4-30Q30 90 6 76q38-12 38-62z', YELLOW]],
  leaf: LEAF,
  can: [
    [box(24, 12, 52, 78, 8), STEEL],
    ['M24 30h52v42H24z', RED],
    [circle(50, 51, 10), PAPER],
  ],
  disc: [
    [circle(50, 50, 40), STEEL],
    [circle(50, 50, 27), PAPER],
  ],
  jar: [
    [box(20, 22, 60, 70, 14), '#d5f3ff'],
    [box(26, 10, 48, 14, 4), '#d5f3ff'],
    [box(32, 46, 36, 24, 3), PAPER],
  ],
  bottle: [
    ['M41 6h18v24q14 8 14 22v42H27V52q0-14 14-22z', GREEN],
    ['M27 56h46v22H27z', PAPER],
  ],
  tub: [
    ['M16 34h68l-9 52H25z', PAPER],
    [box(10, 24, 80, 12, 5), BLUE],
    [circle(50, 60, 11), PINK],
  ],
  battery: [
    [box(41, 6, 18, 12, 3), STEEL],
    [box(28, 14, 44, 80, 7), IRON],
    [box(28, 14, 44, 32, 7), ORANGE],
    ['M42 30h16M50 22v16'],
  ],
  gadget: [
    [box(24, 6, 52, 88, 9), IRON],
    [box(32, 15, 36, 32, 3), BLUE],
    [circle(40, 62, 4) + circle(60, 62, 4) + circle(40, 79, 4) + circle(60, 79, 4), PAPER],
  ],
  lump: [['M14 62q-6-28 22-28 12-24 32-6 26 4 18 30 4 26-28 22-34 14-44-18z', PINK]],
};
