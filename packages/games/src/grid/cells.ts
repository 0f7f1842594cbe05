/** Counted from 0, with row 0 at the top. */
export interface Cell {
  row: number;
  col: number;
}

export interface Size {
  rows: number;
  cols: number;
}

/** Clockwise. */
export const FACINGS = ['N', 'E', 'S', 'W'] as const;
export type Facing = (typeof FACINGS)[number];

export interface Pose extends Cell {
  facing: Facing;
}

const ROW_STEP = { N: -1, E: 0, S: 1, W: 0 };
const COL_STEP = { N: 0, E: 1, S: 0, W: -1 };

export function ahead({ row, col }: Cell, facing: Facing): Cell {
  return { row: row + ROW_STEP[facing], col: col + COL_STEP[facing] };
}

/** After that many quarter turns clockwise, from -4 up. */
export function turned(facing: Facing, quarters: number): Facing {
  return FACINGS[(FACINGS.indexOf(facing) + quarters + 4) % 4] as Facing;
}

export function isOn({ rows, cols }: Size, { row, col }: Cell): boolean {
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

/** Those on the grid, clockwise from the north. */
export function neighbours(size: Size, cell: Cell): Cell[] {
  return FACINGS.map((facing) => ahead(cell, facing)).filter((next) => isOn(size, next));
}

export function isSameCell(first: Cell, second: Cell): boolean {
  return first.row === second.row && first.col === second.col;
}

/** In steps, were nothing in the way. */
export function distance(first: Cell, second: Cell): number {
  return Math.abs(first.row - second.row) + Math.abs(first.col - second.col);
}

/** A cell's number in reading order. */
export function indexOf({ cols }: Size, { row, col }: Cell): number {
  return row * cols + col;
}

export function cellAt({ cols }: Size, index: number): Cell {
  return { row: Math.floor(index / cols), col: index % cols };
}

export function cellName({ row, col }: Cell): string {
  return `(${row}, ${col})`;
}
