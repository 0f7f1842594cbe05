import type { Checkpoint, Entry } from '@tiny-robots/engine';
import type { Status } from '@tiny-robots/protocol';
import { sql, type Kysely } from 'kysely';
import { DocumentTable } from '../documents/table.ts';
import type { Batch, Heartbeat, RoomRecord, StoredRoom } from './records.ts';
import type { Tables } from './schema.ts';
import { UNFINISHED, writeBatches } from './write.ts';

/** Written as the partial index is, so that the planner can use it. */
const LISTED = sql<boolean>`listed = 1`;

/** Every query of the server. */
export class Store {
  readonly documents: DocumentTable;
  readonly #db: Kysely<Tables>;
  readonly #scrub: () => Promise<unknown>;

  /** `scrub` removes what the database still holds of deleted rows. */
  constructor(db: Kysely<Tables>, scrub: () => Promise<unknown>) {
    this.documents = new DocumentTable(db);
    this.#db = db;
    this.#scrub = scrub;
  }

  /** Stores all of the batches, or none. */
  async commit(batches: readonly Batch[]): Promise<void> {
    const codes = await this.#db.transaction().execute((db) => writeBatches(db, batches));
    for (const [room, code] of codes) room.code = code;
    // The commit stands whether or not this works, and the log is soon written over in any case.
    const hasErased = batches.some(({ personal }) => personal?.some(([, value]) => value === undefined));
    if (hasErased) await this.#scrub().catch(() => undefined);
  }

  async load(id: string): Promise<StoredRoom | undefined> {
    const row = await this.#db
      .selectFrom('rooms')
      .leftJoin('checkpoints', 'room_key', 'key')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirst();
    if (!row) return undefined;
    const record = {
      id,
      game: row.game,
      listed: row.listed === 1,
      parentKey: row.parent_key,
      key: row.key,
      code: row.code,
    };
    const requests = await this.#db
      .selectFrom('entries')
      .select(['request', 'seq'])
      .where('room_key', '=', row.key)
      .where('request', 'is not', null)
      .$narrowType<{ request: string }>()
      .execute();
    return {
      record,
      summary: { status: row.status, wakeAt: row.wake_at, usedDay: row.used_day },
      checkpoint: row.checkpoint === null ? undefined : (JSON.parse(row.checkpoint) as Checkpoint),
      tail: await this.entries(record, row.seq ?? 0, Number.MAX_SAFE_INTEGER),
      requests: new Map(requests.map(({ request, seq }) => [request, seq])),
    };
  }

  async personal(room: RoomRecord): Promise<Record<string, unknown>> {
    const rows = await this.#db
      .selectFrom('personal')
      .select(['name', 'value'])
      .where('room_key', '=', room.key)
      .execute();
    return Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)]));
  }

  async entries(room: RoomRecord, after: number, upTo: number): Promise<Entry[]> {
    const rows = await this.#db
      .selectFrom('entries')
      .select('entry')
      .where('room_key', '=', room.key)
      .where('seq', '>', after)
      .where('seq', '<=', upTo)
      .orderBy('seq')
      .execute();
    return rows.map(({ entry }) => JSON.parse(entry) as Entry);
  }

  async roomWithCode(code: string): Promise<string | undefined> {
    const query = this.#db.selectFrom('rooms').select('id').where('code', '=', code).where(UNFINISHED);
    return (await query.executeTakeFirst())?.id;
  }

  async roomWithReceipt(hash: string): Promise<string | undefined> {
    const query = this.#db.selectFrom('receipts').innerJoin('rooms', 'key', 'room_key').select('id');
    return (await query.where('hash', '=', hash).executeTakeFirst())?.id;
  }

  async addReceipt(hash: string, room: RoomRecord): Promise<void> {
    await this.#db.insertInto('receipts').values({ hash, room_key: room.key }).execute();
  }

  async removeReceipts(room: RoomRecord): Promise<void> {
    await this.#db.deleteFrom('receipts').where('room_key', '=', room.key).execute();
  }

  async roomsOfGame(game: string): Promise<string[]> {
    const rows = await this.#db
      .selectFrom('rooms')
      .select('id')
      .where('game', '=', game)
      .orderBy('key')
      .execute();
    return rows.map(({ id }) => id);
  }

  /** A child lasts as long as its parent, so only rooms without one are listed. */
  async roomsUnusedSince(day: number, limit: number): Promise<string[]> {
    const query = this.#db
      .selectFrom('rooms')
      .select('id')
      .where('used_day', '<', day)
      .where('parent_key', 'is', null);
    return (await query.limit(limit).execute()).map(({ id }) => id);
  }

  async listedRooms(status: Status, age: 'oldest' | 'newest', limit: number): Promise<string[]> {
    const query = this.#db.selectFrom('rooms').select('id').where(LISTED).where('status', '=', status);
    const rows = await query
      .orderBy('key', age === 'oldest' ? 'asc' : 'desc')
      .limit(limit)
      .execute();
    return rows.map(({ id }) => id);
  }

  async dueRooms(now: number, limit: number): Promise<string[]> {
    const query = this.#db.selectFrom('rooms').select('id').where('wake_at', '<=', now);
    return (await query.orderBy('wake_at').limit(limit).execute()).map(({ id }) => id);
  }

  async erase(room: RoomRecord): Promise<void> {
    await this.#db.deleteFrom('rooms').where('key', '=', room.key).execute();
  }

  async scrub(): Promise<void> {
    await this.#scrub();
  }

  lastHeartbeat(): Promise<Heartbeat | undefined> {
    return this.#db.selectFrom('heartbeat').select(['beat_at as beatAt', 'downtime']).executeTakeFirst();
  }

  async saveHeartbeat({ beatAt, downtime }: Heartbeat): Promise<void> {
    const beat = { beat_at: beatAt, downtime };
    await this.#db
      .insertInto('heartbeat')
      .values({ id: 1, ...beat })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(beat))
      .execute();
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }
}
