import type { Cell, Size } from './cells.ts';

/**
 * A set of cells, kept in 16×16 chunks so that a change copies, stores and sends one chunk.
 * `layer[row >> 4][col >> 4]` is 64 hex digits, four to a row, with the leftmost cell in the highest bit.
 * A chunk that holds nothing is ''.
 */
export type Layer = string[][];

/** A rectangle of cells, named by its top left one. */
export type Area = Cell & Size;

export const CHUNK = 16;
const BLANK = '0'.repeat(64);

const digitOf = (row: number, col: number): number => (row & 15) * 4 + ((col & 15) >> 2);
const bitOf = (col: number): number => 8 >> (col & 3);

function valueAt(chunk: string, digit: number): number {
  const code = chunk.charCodeAt(digit);
  return code < 97 ? code - 48 : code - 87;
}

/** `holds` is asked about each cell's index. Without it the layer is empty. */
export function newLayer({ rows, cols }: Size, holds?: (index: number) => boolean): Layer {
  function chunkAt(top: number, left: number): string {
    if (!holds) return '';
    const lines: string[] = [];
    for (let row = top; row < top + CHUNK; row++) {
      let bits = 0;
      for (let col = left; col < left + CHUNK; col++) {
        bits = 2 * bits + Number(row < rows && col < cols && holds(row * cols + col));
      }
      lines.push(bits.toString(16).padStart(4, '0'));
    }
    const chunk = lines.join('');
    return chunk === BLANK ? '' : chunk;
  }
  return Array.from({ length: Math.ceil(rows / CHUNK) }, (_band, down) =>
    Array.from({ length: Math.ceil(cols / CHUNK) }, (_chunk, across) =>
      chunkAt(down * CHUNK, across * CHUNK),
    ),
  );
}

/** The cell must be on the grid. */
export function holds(layer: Layer, { row, col }: Cell): boolean {
  const chunk = layer[row >> 4]?.[col >> 4];
  return !!chunk && (valueAt(chunk, digitOf(row, col)) & bitOf(col)) !== 0;
}

export function mark(layer: Layer, { row, col }: Cell, held: boolean): void {
  const band = layer[row >> 4] as string[];
  const before = band[col >> 4] || BLANK;
  const digit = digitOf(row, col);
  const value = held ? valueAt(before, digit) | bitOf(col) : valueAt(before, digit) & ~bitOf(col);
  const after = before.slice(0, digit) + value.toString(16) + before.slice(digit + 1);
  band[col >> 4] = after === BLANK ? '' : after;
}

/** Visits the layer's cells within an area of the grid, in reading order. */
export function forEachCell(layer: Layer, area: Area, visit: (row: number, col: number) => void): void {
  const right = area.col + area.cols;
  for (let row = area.row; row < area.row + area.rows; row++) {
    const band = layer[row >> 4];
    for (let left = area.col & ~15; left < right; left += CHUNK) {
      const chunk = band?.[left >> 4];
      if (!chunk) continue;
      for (let col = Math.max(left, area.col); col < Math.min(left + CHUNK, right); col++) {
        if (valueAt(chunk, digitOf(row, col)) & bitOf(col)) visit(row, col);
      }
    }
  }
}

export function wholeOf({ rows, cols }: Size): Area {
  return { row: 0, col: 0, rows, cols };
}

export function cellsOf(layer: Layer, area: Area): Cell[] {
  const cells: Cell[] = [];
  forEachCell(layer, area, (row, col) => cells.push({ row, col }));
  return cells;
}
