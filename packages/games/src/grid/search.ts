import { ahead, FACINGS, indexOf, isOn, isSameCell, type Cell, type Facing, type Size } from './cells.ts';

export interface Reached<Place, Move> {
  place: Place;
  steps: number;
  /** The last move of a shortest way here, and where it was made. The start has none. */
  via?: { move: Move; from: Reached<Place, Move> };
}

/** Every place that can be reached, nearest first. Two places with one key are the same. */
export function* explore<Place, Move>(
  start: Place,
  keyOf: (place: Place) => number,
  movesFrom: (place: Place) => [Move, Place][],
): Generator<Reached<Place, Move>> {
  const seen = new Set([keyOf(start)]);
  const queue: Reached<Place, Move>[] = [{ place: start, steps: 0 }];
  for (const from of queue) {
    yield from;
    for (const [move, place] of movesFrom(from.place)) {
      if (seen.has(keyOf(place))) continue;
      seen.add(keyOf(place));
      queue.push({ place, steps: from.steps + 1, via: { move, from } });
    }
  }
}

export function movesTo<Move>(reached: Reached<unknown, Move>): Move[] {
  const moves: Move[] = [];
  for (let { via } = reached; via; via = via.from.via) moves.push(via.move);
  return moves.reverse();
}

/** A grid to walk on, one cell at a time in any of the four directions. */
export interface Terrain extends Size {
  isBlocked(cell: Cell): boolean;
}

export function walk(terrain: Terrain, start: Cell): Generator<Reached<Cell, Facing>> {
  return explore(
    start,
    (cell) => indexOf(terrain, cell),
    (cell) =>
      FACINGS.map((facing): [Facing, Cell] => [facing, ahead(cell, facing)]).filter(
        ([, next]) => isOn(terrain, next) && !terrain.isBlocked(next),
      ),
  );
}

/** Null if there is no way. */
export function shortestPath(terrain: Terrain, start: Cell, goal: Cell): Facing[] | null {
  for (const reached of walk(terrain, start)) if (isSameCell(reached.place, goal)) return movesTo(reached);
  return null;
}
