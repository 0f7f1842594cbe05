import { FACINGS, type Facing, type Pose } from '../grid/cells.ts';

/**
 * Poses by robot id, at `[id >> 12][(id >> 6) & 63][id & 63]`, so that a move copies three short lists however
 * many robots there are. Each is `row * 4096 + col * 4 + facing`, with N, E, S and W as 0 to 3.
 */
export type Robots = number[][][];

export interface GridRobot extends Pose {
  id: number;
}

function unpack(packed: number): Pose {
  return { row: packed >> 12, col: (packed >> 2) & 1023, facing: FACINGS[packed & 3] as Facing };
}

export function poseOf(robots: Robots, id: number): Pose | undefined {
  const packed = robots[Math.floor(id / 4096)]?.[(id >> 6) & 63]?.[id & 63];
  return packed === undefined ? undefined : unpack(packed);
}

/** The id is that of a robot, or the next one. */
export function setPose(robots: Robots, id: number, { row, col, facing }: Pose): void {
  robots[id >> 12] ??= [];
  const shelf = robots[id >> 12] as number[][];
  shelf[(id >> 6) & 63] ??= [];
  (shelf[(id >> 6) & 63] as number[])[id & 63] = row * 4096 + col * 4 + FACINGS.indexOf(facing);
}

/** In order of id, those whose cell passes the test. */
export function robotsWhere(robots: Robots, test: (row: number, col: number) => boolean): GridRobot[] {
  const found: GridRobot[] = [];
  let id = 0;
  for (const shelf of robots) {
    for (const page of shelf) {
      for (const packed of page) {
        if (test(packed >> 12, (packed >> 2) & 1023)) found.push({ id, ...unpack(packed) });
        id++;
      }
    }
  }
  return found;
}
