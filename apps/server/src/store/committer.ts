import type { Logger } from 'pino';
import type { Metrics } from '../metrics.ts';
import type { Batch } from './records.ts';
import type { Store } from './store.ts';

/** A room, as the committer sees it. After each `takeBatch` it hears how it went. */
export interface Writer {
  takeBatch(): Batch;
  batchStored(): void;
  batchFailed(): void;
}

/** A commit costs far more than an entry, so a busy server lets entries gather. A quiet one never waits. */
const BUSY_SPACING_MS = 5;

/** Group commit: one transaction at a time carries whatever all rooms have queued. */
export class Committer {
  readonly #store: Store;
  readonly #log: Logger;
  readonly #metrics: Metrics;
  #waiting = new Set<Writer>();
  #running: Promise<void> | null = null;
  #busyUntil = 0;
  #failing = false;

  constructor(store: Store, log: Logger, metrics: Metrics) {
    this.#store = store;
    this.#log = log;
    this.#metrics = metrics;
  }

  request(writer: Writer): void {
    this.#waiting.add(writer);
    this.#running ??= this.#run();
  }

  /** For a room whose queue has been thrown away. */
  withdraw(writer: Writer): void {
    this.#waiting.delete(writer);
  }

  /** Resolves once nothing is queued or in flight. */
  async drained(): Promise<void> {
    while (this.#running) await this.#running;
  }

  async #run(): Promise<void> {
    while (this.#waiting.size > 0) {
      const wait = this.#busyUntil - performance.now();
      await new Promise((resolve) => (wait >= 1 ? setTimeout(resolve, wait) : setImmediate(resolve)));
      const writers = [...this.#waiting];
      this.#waiting = new Set();
      const isStored = await this.#commit(writers.map((writer) => writer.takeBatch()));
      for (const writer of writers) {
        try {
          if (isStored) writer.batchStored();
          else writer.batchFailed();
        } catch (error) {
          this.#log.error({ err: error }, 'a room failed to publish');
        }
      }
      this.#busyUntil = writers.length > 1 ? performance.now() + BUSY_SPACING_MS : 0;
    }
    this.#running = null;
  }

  async #commit(batches: readonly Batch[]): Promise<boolean> {
    const began = performance.now();
    try {
      await this.#store.commit(batches);
      this.#metrics.commitSeconds.observe((performance.now() - began) / 1000);
      this.#metrics.entries.inc(batches.reduce((sum, { entries }) => sum + entries.length, 0));
      if (this.#failing) this.#log.info('the store works again');
      this.#failing = false;
    } catch (error) {
      this.#metrics.commitFailures.inc();
      if (!this.#failing)
        this.#log.error({ err: error }, 'the store failed; actions are refused until it works');
      this.#failing = true;
    }
    return !this.#failing;
  }
}
