import type { Random } from '@tiny-robots/engine';
import { Refusal } from '@tiny-robots/protocol';
import { ahead, cellAt, FACINGS, type Cell, type Facing } from '../../grid/cells.ts';
import { refuseIfOffGrid } from '../../grid/checks.ts';
import { shortestPath } from '../../grid/search.ts';
import { LETTERS } from '../../rescue/view.ts';
import { floorTerrain, type Floor } from '../floor.ts';
import { times, until } from '../mechanics/lists.ts';
import { readLetters, refuse } from '../mechanics/reading.ts';

export function rowsOf(tiles: readonly string[], side: number): string[] {
  return times(side, (row) => tiles.slice(row * side, (row + 1) * side).join(''));
}

export function routeOn(map: string[], from: Cell, to: Cell): Facing[] {
  return shortestPath(floorTerrain(map), from, to) ?? [];
}

export function spell(route: readonly Facing[]): string {
  return route.map((facing) => LETTERS[facing]).join('');
}

/** Scattered blocks, with a start and a goal that are joined by a route that `willDo`. */
export function scatteredFloor(
  side: number,
  random: Random,
  willDo: (route: Facing[], floor: Floor) => boolean,
): Floor {
  const size = { rows: side, cols: side };
  return until(
    () => {
      const [start = 0, goal = 0, ...rest] = random.shuffled(times(side * side, (at) => at));
      const blocks = new Set(rest.slice(0, side * side * 0.3));
      const map = rowsOf(
        times(side * side, (at) => (blocks.has(at) ? '#' : '.')),
        side,
      );
      return { map, start: cellAt(size, start), goal: cellAt(size, goal) };
    },
    (floor) => willDo(routeOn(floor.map, floor.start, floor.goal), floor),
  );
}

export function readSteps(text: string, help: string): Facing[] {
  const letters = readLetters(
    text.replace(/UP|DOWN|LEFT|RIGHT/g, (word) => word.charAt(0)),
    help,
  );
  return [...letters].map((letter) => FACINGS.find((facing) => LETTERS[facing] === letter) ?? refuse(help));
}

export function stepOn(map: string[], from: Cell, facing: Facing): Cell {
  const [terrain, cell] = [floorTerrain(map), ahead(from, facing)];
  refuseIfOffGrid(terrain, cell);
  if (terrain.isBlocked(cell)) throw new Refusal('occupied', 'A wall is in the way. That cost nothing.');
  return cell;
}
