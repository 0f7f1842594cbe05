import type { Checkpoint, Entry } from '@tiny-robots/engine';
import type { Status } from '@tiny-robots/protocol';
import { sql, type Kysely } from 'kysely';
import { newCode } from '../keys.ts';
import type { Tables } from './schema.ts';

export interface RoomRecord {
  readonly id: string;
  readonly game: string;
  readonly listed: boolean;
  /** Both are filled in by the commit that stores the room's first entry. */
  key: number;
  code: string | null;
}

export interface Summary {
  status: Status;
  wakeAt: number | null;
}

export interface Logged {
  entry: Entry;
  request?: string | undefined;
  receipt?: string | undefined;
}

/** One room's share of a commit. */
export interface Batch {
  room: RoomRecord;
  entries: readonly Logged[];
  summary: Summary;
  summaryChanged: boolean;
  checkpoint: Checkpoint | null;
}

export interface StoredRoom {
  record: RoomRecord;
  summary: Summary;
  checkpoint: Checkpoint | undefined;
  /** The entries after the checkpoint. */
  tail: Entry[];
  requests: Map<string, number>;
}

export interface Heartbeat {
  beatAt: number;
  downtime: number;
}

const ROWS_AN_INSERT = 128;

// Written as the partial indexes are, so that the planner can use them.
const UNFINISHED = sql<boolean>`status <> 'finished'`;
const LISTED = sql<boolean>`listed = 1`;

/** Every query of the server. */
export class Store {
  readonly #db: Kysely<Tables>;
  readonly #scrub: () => Promise<unknown>;

  /** `scrub` removes what the database still holds of deleted rows. */
  constructor(db: Kysely<Tables>, scrub: () => Promise<unknown>) {
    this.#db = db;
    this.#scrub = scrub;
  }

  /** Stores all of the batches, or none. */
  commit(batches: readonly Batch[]): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      const rows: Tables['entries'][] = [];
      for (const { room, entries, summary, summaryChanged, checkpoint } of batches) {
        if (entries[0]?.entry.seq === 1) await insertRoom(db, room, summary);
        else if (summaryChanged) await updateRoom(db, room, summary);
        if (checkpoint) await saveCheckpoint(db, room, checkpoint);
        for (const { entry, request = null, receipt } of entries) {
          rows.push({ room_key: room.key, seq: entry.seq, request, entry: JSON.stringify(entry) });
          if (receipt)
            await db.insertInto('receipts').values({ hash: receipt, room_key: room.key }).execute();
        }
      }
      while (rows.length > 0) await db.insertInto('entries').values(rows.splice(0, ROWS_AN_INSERT)).execute();
    });
  }

  async load(id: string): Promise<StoredRoom | undefined> {
    const row = await this.#db
      .selectFrom('rooms')
      .leftJoin('checkpoints', 'room_key', 'key')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirst();
    if (!row) return undefined;
    const record = { id, game: row.game, listed: row.listed === 1, key: row.key, code: row.code };
    const requests = await this.#db
      .selectFrom('entries')
      .select(['request', 'seq'])
      .where('room_key', '=', row.key)
      .where('request', 'is not', null)
      .$narrowType<{ request: string }>()
      .execute();
    return {
      record,
      summary: { status: row.status, wakeAt: row.wake_at },
      checkpoint: row.checkpoint === null ? undefined : (JSON.parse(row.checkpoint) as Checkpoint),
      tail: await this.entries(record, row.seq ?? 0, Number.MAX_SAFE_INTEGER),
      requests: new Map(requests.map(({ request, seq }) => [request, seq])),
    };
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

/** The index decides whether a code is free. Nobody has seen the code yet, so a taken one is drawn again. */
async function insertRoom(db: Kysely<Tables>, room: RoomRecord, { status, wakeAt }: Summary): Promise<void> {
  for (;;) {
    const code = room.listed ? null : newCode();
    const inserted = await db
      .insertInto('rooms')
      .values({ id: room.id, game: room.game, code, status, listed: Number(room.listed), wake_at: wakeAt })
      .onConflict((conflict) => conflict.column('code').where(UNFINISHED).doNothing())
      .returning('key')
      .executeTakeFirst();
    if (!inserted) continue;
    room.key = inserted.key;
    room.code = code;
    return;
  }
}

function updateRoom(db: Kysely<Tables>, room: RoomRecord, { status, wakeAt }: Summary): Promise<unknown> {
  return db.updateTable('rooms').set({ status, wake_at: wakeAt }).where('key', '=', room.key).execute();
}

function saveCheckpoint(db: Kysely<Tables>, room: RoomRecord, checkpoint: Checkpoint): Promise<unknown> {
  const row = { seq: checkpoint.seq, checkpoint: JSON.stringify(checkpoint) };
  return db
    .insertInto('checkpoints')
    .values({ room_key: room.key, ...row })
    .onConflict((conflict) => conflict.column('room_key').doUpdateSet(row))
    .execute();
}
