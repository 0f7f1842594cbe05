import { matchingGame } from '../mechanics/matching.ts';
import { SIGNS } from './sign-bank.ts';

export interface Sign {
  frame: string;
  /** A line drawing on a square of 100, or `=` and text. */
  mark: string;
  /** For those who cannot see it. */
  looks: string;
}

const FRAMES: Record<string, [looks: string, lesson: string]> = {
  warning: ['Red triangle', 'Triangles warn.'],
  ban: ['Red ring', 'Red rings forbid or set a limit.'],
  slash: ['Crossed red ring', 'A red stroke forbids what it crosses.'],
  order: ['Blue circle', 'Blue circles say what you must do.'],
  info: ['Blue square', 'Blue squares give information.'],
  octagon: ['Red octagon', 'No other sign has eight sides.'],
  bar: ['Red circle', 'The bar is like a closed gate.'],
  yield: ['Upside-down triangle', 'Its shape can be told even from behind.'],
  diamond: ['White diamond', 'Traffic from side roads must wait for you.'],
};

export const signs = matchingGame<Sign>(
  'signs',
  SIGNS.map(([frame, mark, shows, meaning]) => {
    const [shape, lesson] = FRAMES[frame] as [string, string];
    const looks = `${shape} with ${shows}`;
    return { thing: { frame, mark, looks }, meaning, why: `${looks}: “${meaning}”. ${lesson}` };
  }),
);
