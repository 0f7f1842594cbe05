import { checkLevel, levelFromCode, terrainOf, type Level } from '@tiny-robots/games/rescue/view';
import { LIMITS } from '@tiny-robots/protocol/limits';

/** The level in a link, if it is whole, within the limits and can be won. */
export function sharedLevel(code: string): { level: Level; par: number } | { fault: string } {
  const level = levelFromCode(code);
  if (!level) return { fault: 'The link is mistyped or cut short.' };
  const { rows, cols } = terrainOf(level);
  const { levelSide, levelTurns } = LIMITS;
  if (
    Math.min(rows, cols) < levelSide.min ||
    Math.max(rows, cols) > levelSide.max ||
    level.turns > levelTurns
  ) {
    return {
      fault: `A level has ${levelSide.min} to ${levelSide.max} rows and columns, and up to ${levelTurns} turns.`,
    };
  }
  return { level, ...checkLevel(level) };
}
