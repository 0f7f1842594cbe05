import { sql, type Kysely } from 'kysely';
import type { Tables } from '../store/schema.ts';

/** One document's share of a commit. */
export interface DocumentWrite {
  roomKey: number;
  name: string;
  part: number;
  data: Uint8Array;
  /** The data is the whole document, and replaces the earlier parts. */
  isWhole: boolean;
}

/** The queries for typed documents. */
export class DocumentTable {
  readonly #db: Kysely<Tables>;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  parts(roomKey: number, name: string): Promise<{ part: number; data: Uint8Array }[]> {
    const query = this.#db.selectFrom('documents').select(['part', 'data']);
    return query.where('room_key', '=', roomKey).where('name', '=', name).orderBy('part').execute();
  }

  async names(roomKey: number): Promise<string[]> {
    const query = this.#db.selectFrom('documents').select('name').distinct();
    return (await query.where('room_key', '=', roomKey).execute()).map(({ name }) => name);
  }

  async bytesOf(roomKey: number): Promise<number> {
    const query = this.#db.selectFrom('documents').select(sql<number | null>`sum(length(data))`.as('bytes'));
    return Number((await query.where('room_key', '=', roomKey).executeTakeFirstOrThrow()).bytes);
  }

  /** Stores all of the writes, or none. Typing counts as use of the class, so that it does not expire. */
  commit(writes: readonly DocumentWrite[], day: number): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      for (const { roomKey, name, part, data, isWhole } of writes) {
        if (isWhole)
          await db.deleteFrom('documents').where('room_key', '=', roomKey).where('name', '=', name).execute();
        await db.insertInto('documents').values({ room_key: roomKey, name, part, data }).execute();
      }
      for (const key of new Set(writes.map(({ roomKey }) => roomKey))) {
        await db
          .updateTable('rooms')
          .set({ used_day: day })
          .where('key', '=', key)
          .where('used_day', '<', day)
          .execute();
      }
    });
  }
}
