// The statements of a group commit.
import type { Checkpoint, Entry } from '@tiny-robots/engine';
import { sql, type CompiledQuery, type Kysely } from 'kysely';
import { newCode } from '../keys.ts';
import type { Batch, RoomRecord, Summary } from './records.ts';
import type { Tables } from './schema.ts';

type Db = Kysely<Tables>;

/** Entries go in by these sizes alone, so that a few statements, each built once, serve every commit. */
const ROWS_AN_INSERT = [128, 32, 8, 2, 1];
const inserts = new Map<number, CompiledQuery>();

/** Written as the partial index on codes is, so that the planner can use it. */
export const UNFINISHED = sql<boolean>`status <> 'finished'`;

/** Gives the codes that were drawn, which the rooms must not show unless the transaction commits. */
export async function writeBatches(
  db: Db,
  batches: readonly Batch[],
): Promise<Map<RoomRecord, string | null>> {
  const codes = new Map<RoomRecord, string | null>();
  const rows: Tables['entries'][] = [];
  for (const { room, entries, summary, summaryChanged, needsNewCode, checkpoint, personal } of batches) {
    if (entries[0]?.entry.seq === 1) codes.set(room, await insertRoom(db, room, summary));
    else if (summaryChanged) await updateRoom(db, room, summary);
    if (needsNewCode) codes.set(room, await replaceCode(db, room));
    if (checkpoint) await saveCheckpoint(db, room, checkpoint);
    for (const [name, value] of personal ?? []) await savePersonal(db, room, name, value);
    for (const { entry, request = null, receipt } of entries) {
      rows.push({
        room_key: room.key,
        seq: entry.seq,
        request,
        entry: JSON.stringify(personal ? impersonal(entry) : entry),
      });
      if (receipt) await db.insertInto('receipts').values({ hash: receipt, room_key: room.key }).execute();
    }
  }
  for (const size of ROWS_AN_INSERT)
    while (rows.length >= size) await insertEntries(db, rows.splice(0, size));
  return codes;
}

function insertEntries(db: Db, rows: Tables['entries'][]): Promise<unknown> {
  const compiled = inserts.get(rows.length) ?? db.insertInto('entries').values(rows).compile();
  inserts.set(rows.length, compiled);
  const parameters: unknown[] = [];
  for (const row of rows) parameters.push(row.room_key, row.seq, row.request, row.entry);
  return db.executeQuery({ ...compiled, parameters });
}

function impersonal(entry: Entry): Entry {
  return { ...entry, patch: entry.patch.filter(({ path }) => path[0] !== 'personal') };
}

/** The index decides whether a code is free. Nobody has seen the code yet, so a taken one is drawn again. */
async function insertRoom(
  db: Db,
  room: RoomRecord,
  { status, wakeAt, usedDay }: Summary,
): Promise<string | null> {
  const { id, game, listed, parentKey } = room;
  for (;;) {
    const code = listed || parentKey !== null ? null : newCode();
    const inserted = await db
      .insertInto('rooms')
      .values({
        id,
        game,
        code,
        status,
        listed: Number(listed),
        wake_at: wakeAt,
        parent_key: parentKey,
        used_day: usedDay,
      })
      .onConflict((conflict) => conflict.column('code').where(UNFINISHED).doNothing())
      .returning('key')
      .executeTakeFirst();
    if (!inserted) continue;
    room.key = inserted.key;
    return code;
  }
}

function updateRoom(db: Db, room: RoomRecord, { status, wakeAt, usedDay }: Summary): Promise<unknown> {
  return db
    .updateTable('rooms')
    .set({ status, wake_at: wakeAt, used_day: usedDay })
    .where('key', '=', room.key)
    .execute();
}

async function replaceCode(db: Db, room: RoomRecord): Promise<string> {
  for (;;) {
    const code = newCode();
    if (
      await db.selectFrom('rooms').select('key').where('code', '=', code).where(UNFINISHED).executeTakeFirst()
    )
      continue;
    await db.updateTable('rooms').set({ code }).where('key', '=', room.key).execute();
    return code;
  }
}

function saveCheckpoint(db: Db, room: RoomRecord, checkpoint: Checkpoint): Promise<unknown> {
  const { state } = checkpoint;
  const kept = state.personal ? { ...checkpoint, state: { ...state, personal: {} } } : checkpoint;
  const row = { seq: checkpoint.seq, checkpoint: JSON.stringify(kept) };
  return db
    .insertInto('checkpoints')
    .values({ room_key: room.key, ...row })
    .onConflict((conflict) => conflict.column('room_key').doUpdateSet(row))
    .execute();
}

function savePersonal(db: Db, room: RoomRecord, name: string, given: unknown): Promise<unknown> {
  if (given === undefined)
    return db.deleteFrom('personal').where('room_key', '=', room.key).where('name', '=', name).execute();
  const value = JSON.stringify(given);
  return db
    .insertInto('personal')
    .values({ room_key: room.key, name, value })
    .onConflict((conflict) => conflict.columns(['room_key', 'name']).doUpdateSet({ value }))
    .execute();
}
