import { flushSync, mount, unmount } from 'svelte';
import Dinosaur from '../../art/Dinosaur.svelte';
import Robot from '../../art/Robot.svelte';

const PAINTS = ['--ink', '--paper', '--energy', '--shield', '--mint'];

/** The app's own drawings as bitmaps, so that a name is the same robot on a canvas as anywhere else. */
export class Sprites {
  readonly #drawings = new Map<string | null, HTMLImageElement | null>();
  readonly #bitmaps = new Map<string | null, HTMLCanvasElement>();
  readonly #onload: () => void;

  constructor(onload: () => void) {
    this.#onload = onload;
  }

  /** A robot's head, or for null a dinosaur, so many pixels square. Undefined until it has loaded. */
  get(name: string | null, pixels: number): HTMLCanvasElement | undefined {
    if (!this.#drawings.has(name)) void this.#load(name);
    const drawing = this.#drawings.get(name);
    if (!drawing) return undefined;
    let bitmap = this.#bitmaps.get(name);
    // Drawn at its exact size, because copying thousands is far quicker than scaling them.
    if (bitmap?.width !== pixels) {
      bitmap = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
      bitmap.getContext('2d')?.drawImage(drawing, 0, 0, pixels, pixels);
      this.#bitmaps.set(name, bitmap);
    }
    return bitmap;
  }

  async #load(name: string | null): Promise<void> {
    this.#drawings.set(name, null);
    const target = document.createElement('div');
    const art =
      name === null ? mount(Dinosaur, { target }) : mount(Robot, { target, props: { name, headOnly: true } });
    flushSync();
    const svg = target.querySelector('svg') as SVGSVGElement;
    const page = getComputedStyle(document.documentElement);
    for (const paint of PAINTS) svg.style.setProperty(paint, page.getPropertyValue(paint));
    for (const side of ['width', 'height']) svg.setAttribute(side, '100');
    const drawing = new Image();
    drawing.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
    await Promise.all([drawing.decode(), unmount(art)]);
    this.#drawings.set(name, drawing);
    this.#onload();
  }
}
