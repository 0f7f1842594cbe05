import {
  legalFor,
  viewOf,
  type Entry,
  type Game,
  type Moment,
  type State,
  type Step,
  type Viewer,
} from '@tiny-robots/engine';
import { Refusal, type Presence as PresenceNotice, type Snapshot, type Update } from '@tiny-robots/protocol';
import type { Clock } from '../clock.ts';
import type { Committer, Writer } from '../store/committer.ts';
import type { Batch, Logged, RoomRecord, Summary } from '../store/store.ts';
import { wakeTime } from './due.ts';
import { Feed, type Broadcast, type Subscription } from './feed.ts';
import type { PlayClock } from './play-clock.ts';
import { Presence } from './presence.ts';

export interface RoomServices {
  clock: Clock;
  playClock: PlayClock;
  committer: Committer;
  broadcast: Broadcast;
}

export interface Head {
  readonly seq: number;
  readonly state: State;
}

export interface Appended {
  entry: Entry;
  /** What its author has yet to be told, for the ack to carry. */
  update: Update | undefined;
}

export interface Origin extends Omit<Logged, 'entry'> {
  author?: Subscription | undefined;
}

interface Pending extends Origin, Logged {
  state: State;
  resolve(appended: Appended): void;
  reject(refusal: Refusal): void;
}

const ENTRIES_A_CHECKPOINT = 500;

export const notFound = (): Refusal =>
  new Refusal('not-found', 'There is no such room. It may have been deleted.');

/** One room in memory: it judges on its newest state, and shows only what is stored. */
export class Room implements Writer {
  readonly record: RoomRecord;
  readonly game: Game;
  readonly feed: Feed;
  readonly presence: Presence;
  /** The `seq` that each accepted request got, queued ones included. */
  readonly requests: Map<string, number>;
  /** Called after each commit, and when the room closes. */
  readonly watchers = new Set<() => void>();
  stored: Head;
  head: Head;
  /** On the play clock, for unloading. */
  usedAt: number;
  /** While it is being erased, and after, a room takes no entries. */
  closed = false;
  readonly #services: RoomServices;
  #summary: Summary;
  #queue: Pending[] = [];
  #inFlight: { pending: Pending[]; summary: Summary } | null = null;
  #lastAppend: Promise<unknown> | null = null;

  constructor(
    services: RoomServices,
    game: Game,
    record: RoomRecord,
    from: Head & { summary: Summary; requests: Map<string, number> },
  ) {
    this.#services = services;
    this.game = game;
    this.record = record;
    this.stored = this.head = { seq: from.seq, state: from.state };
    this.#summary = from.summary;
    this.requests = from.requests;
    this.usedAt = this.now();
    this.presence = new Presence(this.usedAt);
    this.feed = new Feed(this, services.broadcast);
  }

  get id(): string {
    return this.record.id;
  }

  get isBusy(): boolean {
    return this.#lastAppend !== null || this.watchers.size > 0 || !this.feed.isEmpty;
  }

  now(): number {
    return this.#services.playClock.now();
  }

  /**
   * Judges on the newest state and resolves once the entry is stored. A refusal waits for the state that
   * it rested on, since that may yet fail to be stored.
   */
  change(judge: (state: State, moment: Moment) => Step, origin: Origin = {}): Promise<Appended> {
    if (this.closed) return Promise.reject(notFound());
    const now = (this.usedAt = this.now());
    let step: Step;
    try {
      step = judge(this.head.state, { now, awayFor: (seat) => now - (this.#awaySince(seat, now) ?? now) });
    } catch (error) {
      return this.settled().then(() => Promise.reject(error as Error));
    }
    const { state, change } = step;
    const seq = this.head.seq + 1;
    const entry: Entry = { seq, at: this.#services.clock.now(), version: this.game.version, ...change };
    const { request, receipt, author } = origin;
    this.head = { seq, state };
    if (request !== undefined) this.requests.set(request, seq);
    this.#services.committer.request(this);
    return (this.#lastAppend = new Promise<Appended>((resolve, reject) => {
      this.#queue.push({ entry, request, receipt, author, state, resolve, reject });
    }));
  }

  /** Resolves once all that has been judged so far is stored, and rejects if it was not. */
  async settled(): Promise<void> {
    await this.#lastAppend;
  }

  snapshot(viewer: Viewer): Snapshot {
    const { seq, state } = this.stored;
    const { id: room, game, code } = this.record;
    const snapshot: Snapshot = {
      room,
      game,
      seq,
      status: state.status,
      view: viewOf(state, viewer),
      legal: legalFor(this.game, state, viewer),
      outcome: state.outcome,
      presence: this.presenceNow(),
    };
    if (viewer.seat !== null) snapshot.seat = viewer.seat;
    if (code !== null && state.status !== 'finished' && (viewer.seat !== null || viewer.host))
      snapshot.code = code;
    return snapshot;
  }

  presenceNow(): PresenceNotice {
    const now = this.now();
    const awaySince = this.stored.state.players.map((_player, seat) => this.#awaySince(seat, now));
    return { awaySince, spectators: this.feed.spectators, now };
  }

  close(): void {
    this.closed = true;
    this.feed.close();
    for (const watcher of this.watchers) watcher();
  }

  takeBatch(): Batch {
    const pending = this.#queue;
    const { seq, state } = this.head;
    const summary = { status: state.status, wakeAt: wakeTime(this.game, state, this.now()) };
    this.#queue = [];
    this.#inFlight = { pending, summary };
    const isCheckpoint =
      Math.floor(seq / ENTRIES_A_CHECKPOINT) > Math.floor(this.stored.seq / ENTRIES_A_CHECKPOINT);
    return {
      room: this.record,
      entries: pending,
      summary,
      summaryChanged: summary.status !== this.#summary.status || summary.wakeAt !== this.#summary.wakeAt,
      checkpoint: isCheckpoint ? { seq, state, version: this.game.version } : null,
    };
  }

  batchStored(): void {
    if (!this.#inFlight) return;
    const { pending, summary } = this.#inFlight;
    if (this.#summary.status === 'waiting' && summary.status === 'running') {
      this.presence.restart(this.now());
      this.feed.presenceChanged();
    }
    this.#summary = summary;
    this.#inFlight = null;
    if (this.#queue.length === 0) this.#lastAppend = null;
    for (const { entry, state } of pending) {
      this.stored = { seq: entry.seq, state };
      this.feed.add(entry);
    }
    for (const waiting of pending) {
      waiting.resolve({ entry: waiting.entry, update: waiting.author && this.feed.collect(waiting.author) });
    }
    this.feed.publish();
    for (const watcher of this.watchers) watcher();
  }

  /** What was judged after the failed batch rested on it, and falls with it. */
  batchFailed(): void {
    const lost = [...(this.#inFlight?.pending ?? []), ...this.#queue];
    this.#services.committer.withdraw(this);
    this.#queue = [];
    this.#inFlight = this.#lastAppend = null;
    this.head = this.stored;
    const refusal = new Refusal(
      'unavailable',
      'The server cannot store anything just now. Nothing changed; try again.',
    );
    for (const waiting of lost) {
      if (waiting.request !== undefined) this.requests.delete(waiting.request);
      waiting.reject(refusal);
    }
  }

  #awaySince(seat: number, now: number): number | null {
    return this.head.state.players[seat]?.bot ? null : this.presence.awaySince(seat, now);
  }
}
