import type { Game } from '@tiny-robots/engine';
import { setMaxListeners } from 'node:events';
import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import type { Metrics } from '../metrics.ts';
import { Committer } from '../store/committer.ts';
import type { Store } from '../store/store.ts';
import type { Thinker } from '../thinking/thinker.ts';
import { Directory } from './directory.ts';
import type { Broadcast } from './feed.ts';
import { History } from './history.ts';
import { Lobby } from './lobby.ts';
import type { PlayClock } from './play-clock.ts';
import { Seating } from './seating.ts';
import { Turns } from './turns.ts';
import { Waker } from './waker.ts';

const SWEEP_MS = 100;
const BEAT_MS = 1000;

interface Needs {
  games: readonly Game[];
  store: Store;
  clock: Clock;
  playClock: PlayClock;
  thinker: Thinker;
  broadcast: Broadcast;
  log: Logger;
  metrics: Metrics;
}

/** All that Socket.IO and HTTP can ask for, and the upkeep behind it. It knows nothing of either. */
export class Rooms {
  readonly directory: Directory;
  readonly seating: Seating;
  readonly turns: Turns;
  readonly history: History;
  readonly lobby: Lobby;
  /** Aborted when the server begins to shut down. */
  readonly stopping: AbortSignal;
  readonly #stop = new AbortController();
  readonly #committer: Committer;
  readonly #playClock: PlayClock;
  #isBeating = true;

  constructor({ games, store, clock, playClock, thinker, broadcast, log, metrics }: Needs) {
    const committer = new Committer(store, log, metrics);
    const directory = new Directory(games, store, { clock, playClock, committer, broadcast });
    const seating = new Seating(directory, store, thinker, playClock);
    this.directory = directory;
    this.seating = seating;
    this.turns = new Turns(store);
    this.history = new History(store, thinker);
    this.lobby = new Lobby(directory, store, seating);
    this.stopping = this.#stop.signal;
    // Every waiting HTTP request listens to it.
    setMaxListeners(0, this.stopping);
    this.#committer = committer;
    this.#playClock = playClock;
    metrics.gauge('rooms_loaded', 'Rooms in memory', () => directory.size);

    const waker = new Waker({ directory, store, seating, thinker, playClock, log });
    const timers = [
      // A store that cannot be read fails the heartbeat too, which reports it.
      clock.every(SWEEP_MS, () => waker.sweep().catch(() => undefined)),
      clock.every(BEAT_MS, () => this.#beat(log)),
    ];
    this.stopping.addEventListener('abort', () => timers.forEach((cancel) => cancel()));
  }

  get isReady(): boolean {
    return this.#isBeating && !this.stopping.aborted;
  }

  /** Takes nothing new, and resolves once all that was taken is stored. */
  async stop(): Promise<void> {
    this.#stop.abort();
    await this.#committer.drained();
    await this.#playClock.beat().catch(() => undefined);
  }

  async #beat(log: Logger): Promise<void> {
    let clockJumped = false;
    try {
      clockJumped = await this.#playClock.beat();
      this.#isBeating = true;
    } catch (error) {
      if (this.#isBeating) log.error({ err: error }, 'the heartbeat cannot be stored; clocks stand still');
      this.#isBeating = false;
    }
    this.directory.tidy(clockJumped);
  }
}
