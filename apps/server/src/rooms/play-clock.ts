import type { Clock } from '../clock.ts';
import type { Heartbeat } from '../store/records.ts';
import type { Store } from '../store/store.ts';

/** A longer silence between heartbeats means that the server was down, asleep or unable to store. */
const LONGEST_SILENCE_MS = 3000;
/** After a silence, players get this long to reconnect before any deadline fires. */
const GRACE_MS = 5000;

/**
 * The time in which deadlines are set: the wall clock, less all the time that the server was down.
 * A gap therefore extends every deadline at once, and no room's log needs to be touched.
 */
export class PlayClock {
  readonly #clock: Clock;
  readonly #store: Store;
  #beatAt: number;
  #downtime: number;
  #graceUntil = 0;
  #jumped = false;
  #missedBeat = false;

  private constructor(clock: Clock, store: Store, last: Heartbeat | undefined) {
    this.#clock = clock;
    this.#store = store;
    this.#beatAt = last?.beatAt ?? clock.now();
    this.#downtime = last?.downtime ?? 0;
    if (last) this.#skipTo(clock.now());
  }

  static async resume(clock: Clock, store: Store): Promise<PlayClock> {
    const playClock = new PlayClock(clock, store, await store.lastHeartbeat());
    await playClock.beat();
    return playClock;
  }

  now(): number {
    const wall = this.#clock.now();
    if (wall < this.#beatAt || wall > this.#beatAt + LONGEST_SILENCE_MS) this.#skipTo(wall);
    return wall - this.#downtime;
  }

  get inGrace(): boolean {
    return this.now() < this.#graceUntil;
  }

  /** Call it every second. Resolves with whether the clock has jumped since the last beat. */
  async beat(): Promise<boolean> {
    if (this.#missedBeat) this.#skipTo(this.#clock.now());
    const now = this.now();
    const downtime = this.#downtime;
    this.#missedBeat = true;
    await this.#store.saveHeartbeat({ beatAt: now + downtime, downtime });
    this.#missedBeat = false;
    if (downtime === this.#downtime) this.#beatAt = now + downtime;
    const jumped = this.#jumped;
    this.#jumped = false;
    return jumped;
  }

  /** Play goes on from the last beat, so what is uncertain counts in the player's favour. */
  #skipTo(wall: number): void {
    this.#downtime += wall - this.#beatAt;
    this.#beatAt = wall;
    this.#graceUntil = wall - this.#downtime + GRACE_MS;
    this.#jumped = true;
  }
}
