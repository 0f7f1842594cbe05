import type { Random } from '@tiny-robots/engine';
import { ahead, cellAt, FACINGS, indexOf, isOn, type Cell, type Size } from './cells.ts';

/** Draws the indexes at which `taken` is 0, each once. The last costs no more than the first. */
export function freeCellDrawer(taken: Uint8Array, random: Random): () => number {
  const free = new Int32Array(taken.length);
  let left = 0;
  for (let index = 0; index < taken.length; index++) if (!taken[index]) free[left++] = index;
  return () => {
    const slot = random.below(left--);
    const drawn = free[slot] as number;
    free[slot] = free[left] as number;
    return drawn;
  };
}

/**
 * A maze's walls by cell index, for a grid with odd sides. Every cell with an even row and column is open,
 * and there is one way between any two until `shortcuts` more walls are knocked through.
 */
export function carveMaze(size: Size, shortcuts: number, random: Random): boolean[] {
  const walls = Array<boolean>(size.rows * size.cols).fill(true);
  const trail: Cell[] = [{ row: 0, col: 0 }];
  walls[0] = false;
  for (let here = trail.at(-1); here; here = trail.at(-1)) {
    const from = here;
    const ways = FACINGS.map((facing) => [ahead(from, facing), ahead(ahead(from, facing), facing)] as const);
    const unvisited = ways.filter(([, room]) => isOn(size, room) && walls[indexOf(size, room)]);
    if (unvisited.length === 0) trail.pop();
    else {
      const [door, room] = random.pick(unvisited);
      walls[indexOf(size, door)] = walls[indexOf(size, room)] = false;
      trail.push(room);
    }
  }
  const shutDoors = [...walls.keys()].filter((index) => {
    const { row, col } = cellAt(size, index);
    return walls[index] && (row + col) % 2 === 1;
  });
  for (const door of random.shuffled(shutDoors).slice(0, shortcuts)) walls[door] = false;
  return walls;
}
