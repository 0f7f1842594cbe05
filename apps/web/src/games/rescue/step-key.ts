import { FACINGS, type Facing } from '@tiny-robots/games/grid/view';
import { LETTERS } from '@tiny-robots/games/rescue/view';
import { ARROW_KEYS } from '../grid/keys.ts';

/** The way that an arrow key, or U, D, L or R, asks for. */
export function wayOfKey(key: string): Facing | undefined {
  return ARROW_KEYS[key] ?? FACINGS.find((facing) => LETTERS[facing] === key.toUpperCase());
}
