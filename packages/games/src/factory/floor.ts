import type { Cell } from '../grid/cells.ts';
import type { Terrain } from '../grid/search.ts';

export interface Floor {
  /** Square. Rows of `.` (open), `#` (wall) and `?` (not yet seen). */
  map: string[];
  start: Cell;
  goal: Cell;
}

export function floorTerrain(map: readonly string[]): Terrain {
  return { rows: map.length, cols: map.length, isBlocked: ({ row, col }) => map[row]?.[col] === '#' };
}
