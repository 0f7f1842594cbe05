import type { Clock } from '../src/clock.ts';

/** Time passes only when a test says so, and each timer's work is awaited before the next. */
export class ManualClock implements Clock {
  readonly timers = new Set<{ at: number; period?: number; run: () => unknown }>();
  #now = Date.UTC(2030, 0, 1);

  now(): number {
    return this.#now;
  }

  after(ms: number, run: () => void): () => void {
    return this.#set({ at: this.#now + ms, run });
  }

  every(ms: number, run: () => unknown): () => void {
    return this.#set({ at: this.#now + ms, period: ms, run });
  }

  async advance(ms: number): Promise<void> {
    const end = this.#now + ms;
    for (;;) {
      const [next] = [...this.timers]
        .filter(({ at }) => at <= end)
        .sort((first, second) => first.at - second.at);
      if (!next) break;
      this.#now = next.at;
      if (next.period) next.at += next.period;
      else this.timers.delete(next);
      await next.run();
    }
    this.#now = end;
  }

  /** The wall clock moves and no timer runs, as when a laptop sleeps or someone sets the time. */
  jump(ms: number): void {
    this.#now += ms;
    for (const timer of this.timers) timer.at += ms;
  }

  #set(timer: { at: number; period?: number; run: () => unknown }): () => void {
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }
}
