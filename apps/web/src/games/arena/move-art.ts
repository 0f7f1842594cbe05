// A picture for each move, in a 64 by 64 box.
import type { DealtMoveName } from '@tiny-robots/games/arena/view';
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
} from '../../art/shapes.ts';
import type { Shape } from '../../art/shapes.ts';

function glove(x: number, y: number, paint: string): Shape[] {
  return [
    [box(x - 6, y + 5, 9, 18, 2), PAPER],
    [box(x, y, 26, 27, 11), paint],
    [`M${x + 5} ${y + 19}h9q5 0 5 6`],
    [`M${x + 19} ${y + 7}h6M${x + 19} ${y + 13}h7`],
  ];
}

const PICTURES: Record<DealtMoveName | 'Jab' | 'Spark' | 'Guard Tap', Shape[]> = {
  Jab: [['M4 22h10M2 32h8M4 42h10'], ['M18 32h10', STEEL, 8], ...glove(33, 18, RED)],
  Spark: [
    [star(29, 34, 25, 8, 4), YELLOW],
    [star(51, 13, 10, 3.5, 4), PAPER],
    [circle(51, 52, 3.5), RED],
  ],
  'Guard Tap': [
    ['M28 7l21 7v15c0 14-9 23-21 28C16 52 7 43 7 29V14z', BLUE],
    [star(28, 30, 11, 5, 5), PAPER],
    ['M55 20l5-4M56 30h6M54 40l5 4'],
  ],
  'Static Zap': [['M39 4 14 36h14l-5 24 27-34H35z', YELLOW], ['M8 16l6 4-4 5M56 40l-6 4 5 6M52 10l5-3']],
  'Pin Poke': [
    ['M30 34 8 56l26-18z', STEEL],
    ['M19 25l20 20 4-11 9-9 7-1L40 5l-1 7-9 9z', RED],
    ['M6 44l-3-2M20 58l2 3'],
  ],
  'Bubble Pop': [
    [circle(26, 36, 20), BLUE],
    ['M15 34q1-8 9-10', PAPER, 3],
    [circle(52, 48, 6), PURPLE],
    [star(49, 14, 12, 5, 7), PAPER],
  ],
  'Paper Dart': [
    ['M24 38v16l10-10 25-35z', STEEL],
    ['M59 9 5 30l19 8zM59 9 29 41l18 10z', PAPER],
    ['M14 46l-8 7M16 56l-4 4'],
  ],
  'Marble Shot': [
    ['M3 24h12M6 33h9M3 42h12'],
    [circle(40, 33, 20), GREEN],
    ['M23 40q6-16 17-9t18-4q-5 19-18 12t-17 1z', PAPER],
  ],
  'Gear Grind': [
    [gear(25, 38, 22, 8), STEEL],
    [circle(25, 38, 6), IRON],
    [gear(48, 16, 14, 6), YELLOW],
    [circle(48, 16, 3), PAPER],
  ],
  'Spring Punch': [
    ['M6 32l5-10 5 20 5-20 5 20 4-10', STEEL, 2],
    [box(2, 18, 5, 28, 2), IRON],
    ...glove(35, 18, GREEN),
  ],
  'Magnet Pull': [
    ['M44 9H28a23 23 0 0 0 0 46h16V41H28a9 9 0 0 1 0-18h16z', RED],
    ['M36 9h11v14H36zM36 41h11v14H36z', STEEL],
    ['M53 12l4 4-4 4M53 44l4 4-4 4M52 32h9'],
  ],
  'Yo-yo Whirl': [
    ['M36 38Q10 34 12 12'],
    [circle(12, 8, 4), PAPER],
    [circle(38, 39, 19), PURPLE],
    [star(38, 39, 12, 6, 5), YELLOW],
    ['M36 13q18-1 25 15'],
  ],
  'Steam Blast': [
    ['M8 58V46h12', IRON, 8],
    ['M24 44c-8-8-2-18 5-17-2-16 16-22 21-10 12 0 14 16 6 20 4 12-10 18-16 12-4 4-13 2-16-5z', PAPER],
    ['M34 38q6 2 8-4M43 25q5-2 7 3'],
  ],
  'Rocket Fist': [
    ['M19 23 2 22l7 7-7 4 8 3-6 7 15-2z', YELLOW],
    ['M30 22 17 11v42l13-11z', RED],
    [box(17, 23, 16, 18, 2), STEEL],
    ...glove(35, 18, BLUE),
  ],
  'Mega Mallet': [
    ['M36 28 9 56', '#e0a060', 6],
    ['M33 3l28 28-17 17L16 20z', RED],
    ['M33 3l6 6-17 17-6-6zM55 25l6 6-17 17-6-6z', YELLOW],
  ],
  'Laser Sweep': [
    ['M24 38 44 4q14 8 17 27z', '#ff94c8'],
    ['M26 38 53 16', PAPER, 3],
    ['M8 58l14-16', IRON, 9],
    [circle(24, 40, 8), GREEN],
  ],
  'Anvil Drop': [
    ['M20 4v9M33 2v11M46 4v9'],
    ['M3 21h56v10q-14 1-15 9t8 11v7H16v-7q10-3 9-11T16 33Q6 31 3 21z', IRON],
    ['M3 21h56v6H6z', STEEL],
  ],
  'Comet Crash': [
    ['M12 30 36 5l-2 12L60 4 48 30l11-3-24 25z', RED],
    ['M18 30 47 17 34 46z', YELLOW],
    [circle(22, 42, 16), PURPLE],
    [circle(17, 39, 4) + circle(27, 48, 2.5), PAPER],
  ],
};

const TOOL_PAINTS = [RED, GREEN, PURPLE, BLUE];

/** A move that a host made up gets a spanner, on a colour from its name. */
export function pictureOf(name: string): Shape[] {
  if (Object.hasOwn(PICTURES, name)) return PICTURES[name as keyof typeof PICTURES];
  const sum = [...name].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return [
    [star(32, 32, 29, 21, 7 + (sum % 5)), TOOL_PAINTS[sum % TOOL_PAINTS.length]],
    ['M43 13a12 12 0 0 0-14 16L15 43a4 4 0 0 0 6 6l14-14a12 12 0 0 0 16-14l-8 7-7-7z', STEEL],
  ];
}
