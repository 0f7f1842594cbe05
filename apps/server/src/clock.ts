/** The wall clock and its timers. Tests bring their own. */
export interface Clock {
  now(): number;
  /** Each returns the function that cancels it. */
  after(ms: number, run: () => void): () => void;
  every(ms: number, run: () => unknown): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
  every(ms, run) {
    const timer = setInterval(run, ms);
    return () => clearInterval(timer);
  },
};
