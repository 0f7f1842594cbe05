const STEP_MS = 1300;
/** Quicker steps than this are taken several at a time. */
const TICK_MS = 50;

/** A position among some frames, which can move on by itself. */
export class Playback {
  position = $state(0);
  #timer = $state<ReturnType<typeof setInterval>>();
  readonly #count: () => number;
  readonly #stepMs: number;

  constructor(count: () => number, stepMs = STEP_MS) {
    this.#stepMs = stepMs;
    this.#count = count;
  }

  get last(): number {
    return this.#count() - 1;
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  seek(position: number): void {
    this.pause();
    this.position = Math.max(0, Math.min(this.last, position));
  }

  play(): void {
    this.seek(this.position === this.last ? 0 : this.position + 1);
    if (this.position === this.last) return;
    const steps = Math.ceil(TICK_MS / this.#stepMs);
    this.#timer = setInterval(() => {
      this.position = Math.min(this.last, this.position + steps);
      if (this.position === this.last) this.pause();
    }, steps * this.#stepMs);
  }

  pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
