import { cellAt, type Cell, type Facing } from '../grid/cells.ts';
import { shortestPath, type Terrain } from '../grid/search.ts';

export const TILES = { floor: '.', obstacle: '#', robot: 'R', person: 'P' } as const;
export type Tile = (typeof TILES)[keyof typeof TILES];

export interface Level {
  /** One text a row, of `TILES`. */
  map: string[];
  turns: number;
}

export const FIRST_LEVEL: Level = { map: ['R..', '.#.', '..P'], turns: 6 };

export function terrainOf({ map }: Level): Terrain {
  return {
    rows: map.length,
    cols: map[0]?.length ?? 0,
    isBlocked: ({ row, col }) => map[row]?.[col] === TILES.obstacle,
  };
}

export function placeOf(level: Level, tile: Tile): Cell {
  return cellAt(terrainOf(level), level.map.join('').indexOf(tile));
}

/** A shortest way to the person, or null if there is none. */
export function routeFrom(level: Level, cell: Cell): Facing[] | null {
  return shortestPath(terrainOf(level), cell, placeOf(level, TILES.person));
}

/** The fewest turns in which a level can be won, or else why it cannot be played. */
export function checkLevel(level: Level): { par: number } | { fault: string } {
  const { map, turns } = level;
  const tiles = map.join('');
  if (map.some((row) => row.length !== map[0]?.length))
    return { fault: 'Every row must be as long as the first.' };
  if (/[^.#RP]/.test(tiles))
    return { fault: 'A map holds only . (floor), # (obstacle), R (robot) and P (person).' };
  if (tiles.split(TILES.robot).length !== 2) return { fault: 'A level needs exactly one robot.' };
  if (tiles.split(TILES.person).length !== 2) return { fault: 'A level needs exactly one person.' };
  const par = routeFrom(level, placeOf(level, TILES.robot))?.length;
  if (par === undefined) return { fault: 'The robot cannot reach the person. Open a way through.' };
  if (par > turns) return { fault: `The shortest way takes ${par} turns, and the level allows ${turns}.` };
  return { par };
}

/** A level as the last part of a link, such as `Roo-oxo-ooP-6`. */
export function levelCode({ map, turns }: Level): string {
  return [...map, turns].join('-').replaceAll(TILES.floor, 'o').replaceAll(TILES.obstacle, 'x');
}

/** Null if the text is no code. The level has still to be checked. */
export function levelFromCode(code: string): Level | null {
  if (!/^([OXRP]+-)+\d+$/i.test(code)) return null;
  const map = code.toUpperCase().replaceAll('O', TILES.floor).replaceAll('X', TILES.obstacle).split('-');
  const turns = Number(map.pop());
  return { map, turns };
}
