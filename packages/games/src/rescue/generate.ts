import { Random } from '@tiny-robots/engine';
import { indexOf, type Cell } from '../grid/cells.ts';
import { carveMaze } from '../grid/chance.ts';
import { walk } from '../grid/search.ts';
import { FIRST_LEVEL, TILES, type Level } from './level.ts';

interface Recipe {
  /** Odd. */
  side: number;
  /** Turns allowed beyond par. */
  spare: number;
}

export const RECIPES = { medium: { side: 7, spare: 4 }, hard: { side: 13, spare: 2 } };

/** A maze with some loops, so that there are longer ways to mistake for the shortest. */
export function generateLevel({ side, spare }: Recipe, random: Random): Level {
  const size = { rows: side, cols: side };
  const walls = carveMaze(size, Math.floor(side ** 2 / 24), random);
  const start: Cell = { row: random.pick([0, side - 1]), col: random.pick([0, side - 1]) };
  const terrain = { ...size, isBlocked: (cell: Cell) => walls[indexOf(size, cell)] === true };
  const farthest = [...walk(terrain, start)].reduce((_nearer, farther) => farther);
  const tiles: string[] = walls.map((wall) => (wall ? TILES.obstacle : TILES.floor));
  tiles[indexOf(size, start)] = TILES.robot;
  tiles[indexOf(size, farthest.place)] = TILES.person;
  const map = Array.from({ length: side }, (_row, row) => tiles.slice(row * side, (row + 1) * side).join(''));
  return { map, turns: farthest.steps + spare };
}

/** The same for everyone. Each stage's par is longer than the last, and there are fewer turns to spare. */
export function campaignLevel(stage: number): Level {
  if (stage === 1) return FIRST_LEVEL;
  const recipe = { side: 3 + 2 * Math.floor(stage / 2), spare: stage < 6 ? 6 : stage < 10 ? 4 : 2 };
  const par = 4 * stage;
  const random = new Random(`Robot Rescue, stage ${stage}`);
  for (;;) {
    const level = generateLevel(recipe, random);
    if (Math.abs(level.turns - recipe.spare - par) <= 1) return level;
  }
}
