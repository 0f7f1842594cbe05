/** Runs a job soon when things are quiet, and otherwise once a window, however often it is asked. */
export class Pacer {
  readonly #windowMs: number;
  readonly #job: () => void;
  #timer: NodeJS.Timeout | undefined;
  #ranAt = -Infinity;

  constructor(windowMs: number, job: () => void) {
    this.#windowMs = windowMs;
    this.#job = job;
  }

  /** Never runs the job at once, so that the acks of the same commit go out first. */
  request(atLeastMs = 0): void {
    this.#timer ??= setTimeout(
      () => {
        this.#timer = undefined;
        this.#ranAt = performance.now();
        this.#job();
      },
      Math.max(atLeastMs, this.#ranAt + this.#windowMs - performance.now()),
    );
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
