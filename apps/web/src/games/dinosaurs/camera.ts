import type { Area, Cell, Size } from '@tiny-robots/games/grid/view';

const LARGEST_CELL = 160;
/** Cells of table left in view around a board that fits. */
const MARGIN = 0.3;
/** How far a board that does not fit can be pulled past its edge, so that no cell must stay under the minimap. */
const SLACK_PIXELS = 110;

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/** Which part of a board is on screen. Places on the board are in cells, and may be fractions. */
export class Camera {
  /** The middle of the screen. */
  row = 0;
  col = 0;
  /** Pixels to a cell. */
  scale = 1;
  width = 1;
  height = 1;
  readonly #board: Size;

  constructor({ rows, cols }: Size) {
    this.#board = { rows, cols };
  }

  /** The scale at which the whole board shows. */
  get fittingScale(): number {
    const { rows, cols } = this.#board;
    return Math.min(LARGEST_CELL, this.width / (cols + 2 * MARGIN), this.height / (rows + 2 * MARGIN));
  }

  /** The cells that show, in whole or in part. */
  get visible(): Area {
    const [first, last] = [this.placeAt(0, 0), this.placeAt(this.width, this.height)];
    const [row, col] = [Math.max(0, Math.floor(first.row)), Math.max(0, Math.floor(first.col))];
    const rows = Math.min(this.#board.rows, Math.ceil(last.row)) - row;
    return { row, col, rows, cols: Math.min(this.#board.cols, Math.ceil(last.col)) - col };
  }

  x(col: number): number {
    return this.width / 2 + (col - this.col) * this.scale;
  }

  y(row: number): number {
    return this.height / 2 + (row - this.row) * this.scale;
  }

  placeAt(x: number, y: number): Cell {
    return {
      row: this.row + (y - this.height / 2) / this.scale,
      col: this.col + (x - this.width / 2) / this.scale,
    };
  }

  /** As near to the place as the board's edges allow. */
  lookAt({ row, col }: Cell): void {
    const within = (place: number, cells: number, pixels: number): number => {
      const slack = clamp(cells * this.scale - pixels, 0, SLACK_PIXELS);
      const half = Math.min((pixels / 2 - slack) / this.scale - MARGIN, cells / 2);
      return clamp(place, half, cells - half);
    };
    this.row = within(row, this.#board.rows, this.height);
    this.col = within(col, this.#board.cols, this.width);
  }

  /** Drags the board by so many pixels. */
  pan(x: number, y: number): void {
    this.lookAt({ row: this.row - y / this.scale, col: this.col - x / this.scale });
  }

  /** Keeps what is at the given pixel where it is. */
  zoom(factor: number, x = this.width / 2, y = this.height / 2): void {
    const anchor = this.placeAt(x, y);
    this.scale = clamp(this.scale * factor, this.fittingScale, LARGEST_CELL);
    this.pan(x - this.x(anchor.col), y - this.y(anchor.row));
  }
}
