// The parts bin. A robot stands in a 200 by 220 box, and is painted through three CSS variables.
import { box, circle, gear, IRON, PAPER, star, STEEL, type Shape } from './shapes.ts';

const MAIN = 'var(--main)';
const TRIM = 'var(--trim)';

export const PAINTS = [
  { main: '#ffc53d', trim: '#ff6a4d', eyes: '#7df3ff' },
  { main: '#a98bff', trim: '#ff8fd0', eyes: '#ffe98a' },
  { main: '#4fd1f5', trim: '#ffc53d', eyes: '#b6ffdd' },
  { main: '#ff7a6b', trim: '#ffe2a8', eyes: '#9ff0ff' },
  { main: '#5fe0a0', trim: '#ff9f45', eyes: '#fff3a3' },
  { main: '#ff94c8', trim: '#6fe3e0', eyes: '#d2fffa' },
  { main: '#ff9f45', trim: '#57c7ff', eyes: '#fff3c4' },
  { main: '#6f9dff', trim: '#ff7a6b', eyes: '#c4ffb0' },
  { main: '#bfe44d', trim: '#a98bff', eyes: '#ffc9ec' },
  { main: '#eef0fb', trim: '#ff6a5c', eyes: '#7df3ff' },
] as const;

export const HEADS: Shape[][] = [
  [
    [box(34, 68, 132, 30, 8), TRIM],
    [box(46, 42, 108, 82, 24), MAIN],
  ],
  [
    ['M52 72 26 56l6 34 18 14zM148 72l26-16-6 34-18 14z', TRIM],
    ['M44 92c0-34 24-52 56-52s56 18 56 52c0 22-18 32-56 32S44 114 44 92z', MAIN],
  ],
  [
    [circle(42, 84, 14) + circle(158, 84, 14), TRIM],
    [box(42, 44, 116, 80, 38), MAIN],
  ],
  [
    ['M54 56 50 26l30 18zM146 56l4-30-30 18z', TRIM],
    ['M64 42h72l22 22v40l-18 20H60l-18-20V64z', MAIN],
  ],
  [
    [box(32, 76, 136, 14, 4), STEEL],
    [box(28, 66, 11, 34, 4) + box(161, 66, 11, 34, 4), TRIM],
    [box(48, 42, 104, 82, 10), MAIN],
  ],
];

export const HATS: Shape[][] = [
  [['M94 44l5-16H85l24-24-3 16h13z', TRIM]],
  [
    ['M100 44V26', STEEL, 3],
    [star(100, 19, 16, 8, 5), '#ffe066'],
  ],
  [
    ['M88 44 78 22M112 44l10-22', STEEL, 3],
    [circle(77, 19, 7) + circle(123, 19, 7), TRIM],
  ],
  [
    ['M100 44V22', STEEL, 3],
    ['M100 22c-14-12-34-8-34 0s20 8 34 0c14-12 34-8 34 0s-20 8-34 0z', TRIM],
    [circle(100, 22, 5), STEEL],
  ],
  [
    [circle(100, 22, 14), '#fff3a3'],
    [box(91, 32, 18, 14, 3), STEEL],
  ],
  [
    ['M100 44l-9-5 18-6-18-6 9-4', STEEL, 3],
    [circle(100, 15, 9), TRIM],
  ],
];

export const BODIES: Shape[][] = [
  [[box(64, 128, 72, 56, 16), MAIN]],
  [['M78 128h44c12 0 18 8 16 20-3 22-16 38-38 38s-35-16-38-38c-2-12 4-20 16-20z', MAIN]],
  [['M76 128h48q6 0 8 7l8 40q1 9-8 9H68q-9 0-8-9l8-40q2-7 8-7z', MAIN]],
];

export const BADGES: Shape[][] = [
  [
    [circle(102, 155, 17), PAPER],
    ['M106 143l-13 14h8l-3 10 13-14h-8z', TRIM],
  ],
  [[star(102, 155, 18, 9, 5), '#ffe066']],
  [['M102 169c-24-14-14-34 0-22 14-12 24 8 0 22z', TRIM]],
  [['M85 165a17 19 0 1 1 34 0z', PAPER], ['M102 164l7-13']],
  [
    [gear(102, 155, 17, 7), TRIM],
    [circle(102, 155, 4), PAPER],
  ],
];

export const LEGS: Shape[][] = [
  [
    ['M84 180v18M116 180v18', STEEL, 10],
    ['M66 214v-6q0-13 15-13t15 13v6zM104 214v-6q0-13 17-13t19 13v6z', TRIM],
  ],
  [
    ['M86 190q0 14 14 26 14-12 14-26z', '#7df3ff'],
    [box(78, 178, 44, 16, 7), TRIM],
  ],
  [
    [box(54, 184, 92, 30, 15), IRON],
    [circle(71, 199, 7) + circle(100, 199, 7) + circle(129, 199, 7), TRIM],
  ],
  [
    [circle(100, 193, 21), IRON],
    [circle(100, 195, 9), TRIM],
  ],
];

export const NECK: Shape[] = [[box(86, 118, 28, 14, 3), IRON]];

function arms(path: string, hands: [number, number][]): Shape[] {
  return [[path, STEEL, 8], ...hands.map(([x, y]): Shape => [circle(x, y, 13), TRIM])];
}

export const ARMS = {
  idle: arms('M66 142q-22 4-22 26M134 144q22 12 32-4', [
    [44, 170],
    [169, 135],
  ]),
  happy: arms('M66 144q-36 0-46-28M134 144q36 0 46-28', [
    [18, 112],
    [182, 112],
  ]),
  out: arms('M66 142q-18 14-18 42M134 142q18 14 18 42', [
    [48, 188],
    [152, 188],
  ]),
};

/** Lit strokes on the face screen, each with its width. */
export const EYES: [path: string, width: number][] = [
  ['M87 76v10M119 76v10', 13],
  [star(86, 81, 10, 4, 4) + star(120, 81, 10, 4, 4), 6],
  [circle(86, 81, 8) + circle(120, 81, 8), 6],
  ['M80 77l12 5M126 77l-12 5', 11],
  [circle(86, 81, 3) + circle(119, 80, 5), 11],
];

export const MOUTHS = ['M95 98q8 7 16 0', 'M97 99q6 5 12 0', 'M93 100h20', 'M95 101q10 3 17-4'];

export const FACES = {
  happy: 'M78 84q8-14 16 0M112 84q8-14 16 0M93 95h20q-10 13-20 0',
  out: 'M79 73l14 14m0-14-14 14M113 73l14 14m0-14-14 14M91 101l6-3 6 3 6-3 6 3',
};
