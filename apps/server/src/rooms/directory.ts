import { reopen, type Game, type Step } from '@tiny-robots/engine';
import { Refusal } from '@tiny-robots/protocol';
import type { Store } from '../store/store.ts';
import { notFound, Room, type RoomServices } from './room.ts';
import { SingleFlight } from './single-flight.ts';

/** Longer than the absence after which a match can be claimed, which is counted in memory. */
const IDLE_MS = 120_000;
const FINISHED_IDLE_MS = 2000;

/** The rooms in memory, which is a cache of the store. */
export class Directory {
  readonly games: readonly Game[];
  readonly #store: Store;
  readonly #services: RoomServices;
  readonly #rooms = new Map<string, Room>();
  readonly #codes = new Map<string, Room>();
  readonly #loads = new SingleFlight<Room | undefined>();
  #tidiedAt = 0;

  constructor(games: readonly Game[], store: Store, services: RoomServices) {
    this.games = games;
    this.#store = store;
    this.#services = services;
  }

  get size(): number {
    return this.#rooms.size;
  }

  game(id: string): Game {
    const game = this.games.find((candidate) => candidate.id === id);
    if (!game) throw new Refusal('invalid', 'game: There is no such game. GET /api/games lists them.');
    return game;
  }

  loaded(id: string): Room | undefined {
    return this.#rooms.get(id);
  }

  async find(id: string): Promise<Room | undefined> {
    const room = this.#rooms.get(id) ?? (await this.#loads.run(id, () => this.#load(id)));
    if (room) room.usedAt = room.now();
    return room;
  }

  async get(id: string): Promise<Room> {
    const room = await this.find(id);
    if (!room) throw notFound();
    return room;
  }

  async withCode(code: string): Promise<Room | undefined> {
    const known = this.#codes.get(code);
    if (known && known.stored.state.status !== 'finished') return known;
    const id = await this.#store.roomWithCode(code);
    return id === undefined ? undefined : this.find(id);
  }

  /** Stores a new room. Nobody can find it before that. */
  async add(id: string, game: Game, first: Step, receipt?: string): Promise<Room> {
    const { state } = first;
    const record = { id, game: game.id, listed: state.listed, key: 0, code: null };
    const summary = { status: state.status, wakeAt: null };
    const room = new Room(this.#services, game, record, { seq: 0, state, summary, requests: new Map() });
    await room.change(() => first, { receipt });
    return this.#keep(room);
  }

  async erase(room: Room): Promise<void> {
    if (room.closed) throw notFound();
    room.closed = true;
    try {
      await room.settled();
      await this.#store.erase(room.record);
    } catch (error) {
      room.closed = false;
      throw error;
    }
    this.#drop(room);
    await this.#store.scrub();
  }

  /** Call it every second. It unloads idle rooms, and tells the rest of any change in presence or the clock. */
  tidy(clockJumped: boolean): void {
    const now = this.#services.playClock.now();
    for (const room of this.#rooms.values()) {
      if (room.isBusy || room.closed) {
        room.usedAt = now;
        if (clockJumped || room.presence.lapsedBetween(this.#tidiedAt, now)) room.feed.presenceChanged();
      } else if (
        now - room.usedAt >=
        (room.stored.state.status === 'finished' ? FINISHED_IDLE_MS : IDLE_MS)
      ) {
        this.#drop(room);
      }
    }
    this.#tidiedAt = now;
  }

  async #load(id: string): Promise<Room | undefined> {
    const stored = await this.#store.load(id);
    if (!stored) return undefined;
    const { record, checkpoint, tail, summary, requests } = stored;
    const game = this.game(record.game);
    const seq = tail.at(-1)?.seq ?? checkpoint?.seq ?? 0;
    const state = reopen(game, tail, checkpoint);
    return this.#keep(new Room(this.#services, game, record, { seq, state, summary, requests }));
  }

  /** A sweep may have loaded a new room in the moment since its commit, and there must be only one of it. */
  #keep(room: Room): Room {
    const kept = this.#rooms.get(room.id);
    if (kept) return kept;
    const { code } = room.record;
    this.#rooms.set(room.id, room);
    if (code !== null && room.stored.state.status !== 'finished') this.#codes.set(code, room);
    return room;
  }

  #drop(room: Room): void {
    const { code } = room.record;
    this.#rooms.delete(room.id);
    if (code !== null && this.#codes.get(code) === room) this.#codes.delete(code);
    room.close();
  }
}
