import type { Random } from '@tiny-robots/engine';
import { LIMITS, Refusal, type Seating } from '@tiny-robots/protocol';
import { cellAt, cellName, distance, FACINGS, indexOf } from '../grid/cells.ts';
import type { Cell, Pose, Size } from '../grid/cells.ts';
import { freeCellDrawer } from '../grid/chance.ts';
import { refuseIfOffGrid } from '../grid/checks.ts';
import { newLayer } from '../grid/layer.ts';
import { setPose, type Robots } from './robots.ts';
import type { DinosaursOptions } from './schemas.ts';
import { isFreePlay, type Field } from './view.ts';

const [ROBOT, DINOSAUR] = [1, 2];
const STANDARD = { side: 50, huntSeconds: 300, cellsAHuntedDinosaur: 25 };
const VERSUS = { side: 12, turns: 60, turnSeconds: 30, cellsAPair: 14 };

type Pieces = number | Partial<Pose>[];

interface Layout {
  /** What stands on each cell, by index. */
  cells: Uint8Array;
  poses: Pose[];
  dinosaurCount: number;
}

const countOf = (pieces: Pieces): number => (typeof pieces === 'number' ? pieces : pieces.length);

export function sizeOf({ mode, rows, cols }: DinosaursOptions): Size {
  const side = mode === 'versus' ? VERSUS.side : STANDARD.side;
  return { rows: rows ?? side, cols: cols ?? side };
}

function piecesOf(options: DinosaursOptions): { robots: Pieces; dinosaurs: Pieces } {
  const { rows, cols } = sizeOf(options);
  const usual = options.mode === 'quickstart' ? 1 : 0;
  const prey = options.mode === 'hunt' ? Math.ceil((rows * cols) / STANDARD.cellsAHuntedDinosaur) : usual;
  return { robots: options.robots ?? usual, dinosaurs: options.dinosaurs ?? prey };
}

export function seatingOf(options: DinosaursOptions): Seating {
  if (options.mode === 'versus') return { min: 2, max: 2 };
  // A sandbox starts with its first seat, or with its host's first action.
  if (isFreePlay(options)) return { min: 0, max: LIMITS.gridPlayers };
  const { rows, cols } = sizeOf(options);
  const room = rows * cols - countOf(piecesOf(options).dinosaurs);
  return { min: 1, max: Math.min(LIMITS.gridPlayers, room), hostStarts: true };
}

/** Two people and a clock. Any other mode becomes versus on its usual board. */
export function contestOptions(options: DinosaursOptions): DinosaursOptions {
  if (options.mode !== 'versus') return { mode: 'versus' };
  const contest = { ...options, turnSeconds: options.turnSeconds ?? VERSUS.turnSeconds };
  delete contest.opponent;
  return contest;
}

export function newField(options: DinosaursOptions, random: Random): Field {
  const { mode, turns = VERSUS.turns, turnSeconds = VERSUS.turnSeconds } = options;
  const size = sizeOf(options);
  const { cells, poses, dinosaurCount } =
    mode === 'versus' ? mirrored(size, options.dinosaurs, random) : scattered(size, options, random);
  const robots: Robots = [];
  poses.forEach((pose, id) => setPose(robots, id, pose));
  const huntSeconds = mode === 'hunt' ? (options.seconds ?? STANDARD.huntSeconds) : null;
  return {
    mode,
    ...size,
    robots,
    robotCount: poses.length,
    robotCells: isFreePlay(options) ? newLayer(size, (index) => cells[index] === ROBOT) : null,
    dinosaurs: newLayer(size, (index) => cells[index] === DINOSAUR),
    dinosaursLeft: dinosaurCount,
    scores: [],
    seconds: mode === 'versus' ? turnSeconds : huntSeconds,
    versus: mode === 'versus' ? { turns: 2 * turns, missed: [0, 0] } : null,
  };
}

function scattered(size: Size, options: DinosaursOptions, random: Random): Layout {
  const cells = new Uint8Array(size.rows * size.cols);
  const { robots, dinosaurs } = piecesOf(options);
  const [robotCount, dinosaurCount] = [countOf(robots), countOf(dinosaurs)];
  if (robotCount + dinosaurCount > cells.length) {
    const total = robotCount + dinosaurCount;
    throw new Refusal('invalid', `options: ${total} pieces do not fit on ${cells.length} cells.`);
  }
  if (options.mode === 'hunt') checkHunt(robotCount, dinosaurCount, cells.length);

  // Given places are taken first, so that no random piece can be in their way.
  const robotPlaces = reserve(size, cells, robots, 'robots');
  const dinosaurPlaces = reserve(size, cells, dinosaurs, 'dinosaurs');
  const draw = freeCellDrawer(cells, random);
  const poses = Array.from({ length: robotCount }, (_pose, id): Pose => {
    const index = robotPlaces[id] ?? draw();
    cells[index] = ROBOT;
    const given = typeof robots === 'number' ? undefined : robots[id]?.facing;
    return { ...cellAt(size, index), facing: given ?? random.pick(FACINGS) };
  });
  for (let id = 0; id < dinosaurCount; id++) cells[dinosaurPlaces[id] ?? draw()] = DINOSAUR;
  return { cells, poses, dinosaurCount };
}

function checkHunt(robots: number, dinosaurs: number, cells: number): void {
  if (dinosaurs === 0 || dinosaurs === cells) {
    throw new Refusal('invalid', 'options.dinosaurs: A hunt needs a dinosaur, and a free cell for a robot.');
  }
  if (robots > LIMITS.gridPlayers) {
    throw new Refusal('invalid', `options.robots: A hunt has at most ${LIMITS.gridPlayers}, one a player.`);
  }
}

/** Takes the listed cells, and gives each piece's index, or undefined where it is left to chance. */
function reserve(
  size: Size,
  cells: Uint8Array,
  pieces: Pieces,
  kind: 'robots' | 'dinosaurs',
): (number | undefined)[] {
  if (typeof pieces === 'number') return [];
  return pieces.map(({ row, col }, position) => {
    if (row === undefined || col === undefined) return undefined;
    const field = `options.${kind}.${position}`;
    refuseIfOffGrid(size, { row, col }, field);
    const index = indexOf(size, { row, col });
    if (cells[index]) throw new Refusal('occupied', `${field}: Two pieces are on ${cellName({ row, col })}.`);
    cells[index] = kind === 'robots' ? ROBOT : DINOSAUR;
    return index;
  });
}

/**
 * The board looks the same after half a turn, and no attack can reach a dinosaur and its twin at once. So
 * whatever the first mover gains, the second can gain in reply.
 */
function mirrored(size: Size, wanted: Pieces | undefined, random: Random): Layout {
  const cells = new Uint8Array(size.rows * size.cols);
  const last = cells.length - 1;
  const barred = new Uint8Array(cells.length >> 1).map((_cell, index) =>
    Number(index === 0 || distance(cellAt(size, index), cellAt(size, last - index)) <= 2),
  );
  const most = 2 * barred.reduce((sum, isBarred) => sum + 1 - isBarred, 0);
  if (most === 0) throw new Refusal('invalid', 'options: Versus needs a grid of 3×3 or more.');
  const dinosaurCount = wanted ?? Math.min(most, 2 * Math.ceil(cells.length / VERSUS.cellsAPair));
  if (typeof dinosaurCount !== 'number' || dinosaurCount % 2 || dinosaurCount < 2 || dinosaurCount > most) {
    const cause = `Versus mirrors its board, so give an even count from 2 to ${most}.`;
    throw new Refusal('invalid', `options.dinosaurs: ${cause}`);
  }
  const draw = freeCellDrawer(barred, random);
  for (let placed = 0; placed < dinosaurCount; placed += 2) {
    const index = draw();
    cells[index] = cells[last - index] = DINOSAUR;
  }
  const [first, second]: [Cell, Cell] = [cellAt(size, 0), cellAt(size, last)];
  const poses: Pose[] = [
    { ...first, facing: 'E' },
    { ...second, facing: 'W' },
  ];
  return { cells, poses, dinosaurCount };
}
