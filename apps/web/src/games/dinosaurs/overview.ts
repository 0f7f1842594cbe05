import type { Field } from '@tiny-robots/games/dinosaurs/view';
import { CHUNK, forEachCell, type Layer } from '@tiny-robots/games/grid/view';

export const FLOOR = '#f6e2b3';
const PIXELS = { floor: [246, 226, 179, 255], dinosaur: [24, 128, 68, 255], robot: [84, 48, 196, 255] };

/** A whole board at one pixel a cell, for the minimap and for far zooms. Only changed chunks are repainted. */
export class Overview {
  readonly canvas = document.createElement('canvas');
  readonly #chunk = new ImageData(CHUNK, CHUNK);
  readonly #floor = Uint8ClampedArray.from(this.#chunk.data, (_, byte) => PIXELS.floor[byte % 4] ?? 0);
  #shown: Field | undefined;

  /** Whether anything changed. */
  update(field: Field): boolean {
    const shown = this.#shown;
    if (shown?.dinosaurs === field.dinosaurs && shown.robotCells === field.robotCells) return false;
    if (!shown) Object.assign(this.canvas, { width: field.cols, height: field.rows });
    for (const [down, band] of field.dinosaurs.entries()) {
      for (const across of band.keys()) {
        const isSame = (layer: 'dinosaurs' | 'robotCells'): boolean =>
          shown?.[layer]?.[down]?.[across] === field[layer]?.[down]?.[across];
        if (!isSame('dinosaurs') || !isSame('robotCells')) this.#paint(field, down * CHUNK, across * CHUNK);
      }
    }
    this.#shown = field;
    return true;
  }

  #paint({ dinosaurs, robotCells }: Field, top: number, left: number): void {
    const { data } = this.#chunk;
    const dab = (layer: Layer, pixel: number[]): void =>
      forEachCell(layer, { row: top, col: left, rows: CHUNK, cols: CHUNK }, (row, col) =>
        data.set(pixel, 4 * ((row - top) * CHUNK + col - left)),
      );
    data.set(this.#floor);
    dab(dinosaurs, PIXELS.dinosaur);
    if (robotCells) dab(robotCells, PIXELS.robot);
    this.canvas.getContext('2d')?.putImageData(this.#chunk, left, top);
  }
}
