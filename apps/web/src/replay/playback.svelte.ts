const STEP_MS = 1300;

/** A position among some frames, which can move on by itself. */
export class Playback {
  position = $state(0);
  #timer = $state<ReturnType<typeof setInterval>>();
  readonly #count: () => number;

  constructor(count: () => number) {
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
    this.#timer = setInterval(() => {
      if (++this.position >= this.last) this.pause();
    }, STEP_MS);
  }

  pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
