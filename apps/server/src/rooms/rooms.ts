import type { Game } from '@tiny-robots/engine';
import { setMaxListeners } from 'node:events';
import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import type { Metrics } from '../metrics.ts';
import type { Settings } from '../settings.ts';
import { Committer } from '../store/committer.ts';
import type { Store } from '../store/store.ts';
import type { Thinker } from '../thinking/thinker.ts';
import { Directory } from './directory.ts';
import type { Broadcast } from './feed.ts';
import { Errands } from './errands.ts';
import { History } from './history.ts';
import { Lobby } from './lobby.ts';
import { Opener } from './opener.ts';
import type { PlayClock } from './play-clock.ts';
import type { Room } from './room.ts';
import { Seating } from './seating.ts';
import { Turns } from './turns.ts';
import { Waker } from './waker.ts';

const SWEEP_MS = 100;
const BEAT_MS = 1000;
/** Also the wait after starting, in which a laptop that woke with a wrong date has time to set it. */
const EXPIRY_MS = 600_000;

interface Needs {
  games: readonly Game[];
  store: Store;
  clock: Clock;
  playClock: PlayClock;
  thinker: Thinker;
  broadcast: Broadcast;
  log: Logger;
  metrics: Metrics;
  settings: Pick<Settings, 'classPassword' | 'retentionDays'>;
}

/** All that Socket.IO and HTTP can ask for, and the upkeep behind it. It knows nothing of either. */
export class Rooms {
  readonly directory: Directory;
  readonly opener: Opener;
  readonly seating: Seating;
  readonly turns: Turns;
  readonly history: History;
  readonly lobby: Lobby;
  /** Aborted when the server begins to shut down. */
  readonly stopping: AbortSignal;
  readonly #stop = new AbortController();
  readonly #committer: Committer;
  readonly #playClock: PlayClock;
  readonly #waker: Waker;
  #isBeating = true;

  constructor({ games, store, clock, playClock, thinker, broadcast, log, metrics, settings }: Needs) {
    const committer = new Committer(store, log, metrics);
    const hurry = (room: Room): void => void (this.stopping.aborted || this.#waker.wake(room.id));
    const directory = new Directory(games, store, { clock, playClock, committer, broadcast, hurry });
    const opener = new Opener({
      directory,
      store,
      thinker,
      playClock,
      classPassword: settings.classPassword,
    });
    const seating = new Seating(store);
    this.opener = opener;
    this.directory = directory;
    this.seating = seating;
    this.turns = new Turns(store);
    this.history = new History(store, thinker);
    this.lobby = new Lobby(directory, store, opener, seating);
    this.stopping = this.#stop.signal;
    // Every waiting HTTP request listens to it.
    setMaxListeners(0, this.stopping);
    this.#committer = committer;
    this.#playClock = playClock;
    metrics.gauge('rooms_loaded', 'Rooms in memory', () => directory.size);

    const waker = new Waker({
      directory,
      store,
      errands: new Errands(directory, opener),
      thinker,
      playClock,
      log,
    });
    this.#waker = waker;
    const timers = [
      // A store that cannot be read fails the heartbeat too, which reports it.
      clock.every(SWEEP_MS, () => waker.sweep().catch(() => undefined)),
      clock.every(BEAT_MS, () => this.#beat(log)),
      clock.every(EXPIRY_MS, () => this.#expire(settings.retentionDays, log)),
    ];
    this.stopping.addEventListener('abort', () => timers.forEach((cancel) => cancel()));
  }

  get isReady(): boolean {
    return this.#isBeating && !this.stopping.aborted;
  }

  /** Takes nothing new, and resolves once all that was taken is stored. */
  async stop(): Promise<void> {
    this.#stop.abort();
    await this.#waker.done();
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
    await Promise.all(this.directory.parents().map((room) => this.#waker.attend(room)));
  }

  async #expire(days: number, log: Logger): Promise<void> {
    try {
      const rooms = await this.directory.expire(days);
      if (rooms > 0) log.info({ rooms, days }, 'erased rooms that had expired');
    } catch (error) {
      log.error({ err: error }, 'expired rooms could not be erased');
    }
  }
}
