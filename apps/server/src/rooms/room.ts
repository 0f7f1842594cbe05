import { firstErrand, legalFor, viewOf } from '@tiny-robots/engine';
import type { Entry, Game, Glimpse, Moment, State, Step, Viewer } from '@tiny-robots/engine';
import { Refusal, type Presence as PresenceNotice, type Snapshot, type Update } from '@tiny-robots/protocol';
import type { Clock } from '../clock.ts';
import type { Committer, Writer } from '../store/committer.ts';
import { dayOf, type Batch, type Logged, type RoomRecord, type Summary } from '../store/records.ts';
import { batchBetween, type Head } from './batch.ts';
import { botTime, wakeTime } from './due.ts';
import { Feed, type Broadcast, type Subscription } from './feed.ts';
import type { PlayClock } from './play-clock.ts';
import { Presence } from './presence.ts';
import { isInsider } from './standing.ts';
import { Tempo } from './tempo.ts';

export interface RoomServices {
  clock: Clock;
  playClock: PlayClock;
  committer: Committer;
  broadcast: Broadcast;
  /** The room has stored an errand, which need not wait for the next sweep. */
  hurry(room: Room): void;
}

export interface RoomSource extends Head {
  record: RoomRecord;
  summary: Summary;
  requests: Map<string, number>;
  parent: Room | undefined;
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

export const notFound = (): Refusal =>
  new Refusal('not-found', 'There is no such room. It may have been deleted.');

/** One room in memory: it judges on its newest state, and shows only what is stored. */
export class Room implements Writer {
  readonly record: RoomRecord;
  readonly game: Game;
  readonly feed: Feed;
  readonly presence: Presence;
  /** A child keeps its parent in memory, since the parent decides who may enter. */
  readonly parent: Room | undefined;
  /** For a parent: those of its children that are in memory, or are being stored. */
  readonly children: Map<string, Room> | undefined;
  /** The `seq` that each accepted request got, queued ones included. */
  readonly requests: Map<string, number>;
  /** Called after each commit, and when the room closes. */
  readonly watchers = new Set<() => void>();
  stored: Head;
  head: Head;
  /** On the play clock, for unloading. */
  usedAt: number;
  botsDueAt: number | null = null;
  isErasing = false;
  readonly #services: RoomServices;
  readonly #tempo: Tempo | undefined;
  #isClosed = false;
  #summary: Summary;
  #queue: Pending[] = [];
  #inFlight: Batch | null = null;
  #lastAppend: Promise<unknown> | null = null;

  constructor(
    services: RoomServices,
    game: Game,
    { record, seq, state, summary, requests, parent }: RoomSource,
  ) {
    this.#services = services;
    this.game = game;
    this.record = record;
    this.stored = this.head = { seq, state };
    this.#summary = summary;
    this.requests = requests;
    this.parent = parent;
    this.children = game.parent && new Map();
    this.usedAt = this.now();
    this.presence = new Presence(this.usedAt);
    this.feed = new Feed(this, services.broadcast);
    this.#tempo = parent && new Tempo(this.usedAt);
  }

  get id(): string {
    return this.record.id;
  }

  /** Unloaded, erased or about to be: it takes no more entries. */
  get closed(): boolean {
    return this.#isClosed || this.isErasing || this.parent?.closed === true;
  }

  get isBusy(): boolean {
    return this.#lastAppend !== null || this.watchers.size > 0 || !this.feed.isEmpty || !!this.children?.size;
  }

  now(): number {
    return this.#services.playClock.now();
  }

  moment(): Moment & { date: number } {
    const now = this.now();
    return {
      now,
      date: this.#services.clock.now(),
      awaySince: (seat) => this.#awaySince(seat, now),
      hasBeenSeen: this.children && ((seat) => this.presence.hasBeenSeen(seat)),
      glimpse: this.children && ((id) => this.children?.get(id)?.glimpse(now)),
    };
  }

  glimpse(now: number): Glimpse | undefined {
    return this.stored.seq > 0 ? this.#tempo?.glimpse(this.game, this.stored.state, now) : undefined;
  }

  /**
   * Judges on the newest state and resolves once the entry is stored. A refusal waits for the state that
   * it rested on, since that may yet fail to be stored.
   */
  change(judge: (state: State, moment: Moment) => Step, origin: Origin = {}): Promise<Appended> {
    if (this.closed) return Promise.reject(notFound());
    const moment = this.moment();
    this.usedAt = moment.now;
    let step: Step;
    try {
      step = judge(this.head.state, moment);
    } catch (error) {
      return this.settled().then(() => Promise.reject(error as Error));
    }
    const { state, change } = step;
    const seq = this.head.seq + 1;
    const entry: Entry = { seq, at: moment.date, version: this.game.version, ...change };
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
      presence: this.presenceFor(viewer),
    };
    if (viewer.seat !== null) snapshot.seat = viewer.seat;
    if (code !== null && state.status !== 'finished' && isInsider(state, viewer)) snapshot.code = code;
    return snapshot;
  }

  presenceFor(viewer: Viewer): PresenceNotice {
    const now = this.now();
    const { state } = this.stored;
    const seats = state.ledger.door && !isInsider(state, viewer) ? [] : state.players;
    return {
      awaySince: seats.map((_player, seat) => this.#awaySince(seat, now)),
      spectators: this.feed.spectators,
      now,
    };
  }

  close(): void {
    this.#isClosed = true;
    this.feed.close();
    for (const watcher of this.watchers) watcher();
  }

  takeBatch(): Batch {
    const { state } = this.head;
    const now = this.now();
    this.botsDueAt = botTime(this.game, state, now, this.botsDueAt);
    // Never backwards, or a day with the clock set wrong could make the room look expired.
    const usedDay = Math.max(this.#summary.usedDay, dayOf(this.#services.clock.now()));
    const summary = { status: state.status, wakeAt: wakeTime(state, now, this.botsDueAt), usedDay };
    this.#inFlight = batchBetween(this, this.#queue, this.#summary, summary);
    this.#queue = [];
    return this.#inFlight;
  }

  batchStored(): void {
    if (!this.#inFlight) return;
    const pending = this.#inFlight.entries as Pending[];
    const before = this.stored.state;
    this.#summary = this.#inFlight.summary;
    this.#inFlight = null;
    if (this.#queue.length === 0) this.#lastAppend = null;
    for (const { entry, state } of pending) {
      this.stored = { seq: entry.seq, state };
      this.feed.add(entry);
      this.#tempo?.note(entry, state, this.now());
    }
    const { state } = this.stored;
    if (before.status === 'waiting' && state.status === 'running') {
      this.presence.restart(this.now());
      this.feed.presenceChanged();
    }
    // Before anything is sent, so that someone who has just been shut out does not get it.
    if (before.ledger.door?.revocations !== state.ledger.door?.revocations) {
      for (const room of [this, ...(this.children?.values() ?? [])]) room.feed.recheck();
    }
    for (const waiting of pending) {
      waiting.resolve({ entry: waiting.entry, update: waiting.author && this.feed.collect(waiting.author) });
    }
    this.feed.publish();
    for (const watcher of this.watchers) watcher();
    if (firstErrand(state)) this.#services.hurry(this);
  }

  /** What was judged after the failed batch rested on it, and falls with it. */
  batchFailed(): void {
    const lost = [...((this.#inFlight?.entries ?? []) as Pending[]), ...this.#queue];
    this.#services.committer.withdraw(this);
    this.#queue = [];
    this.#inFlight = this.#lastAppend = this.botsDueAt = null;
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
