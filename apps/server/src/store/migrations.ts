import type { Game } from '@tiny-robots/engine';
import { Migrator, sql, type ColumnDefinitionBuilder, type Kysely, type Migration } from 'kysely';
import type { Tables } from './schema.ts';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const ofRoom = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('rooms.key').onDelete('cascade');

/** A released migration is never edited: add another. */
const migrations: Record<string, Migration> = {
  '001-rooms': {
    async up({ schema }) {
      await schema
        .createTable('rooms')
        .addColumn('key', 'integer', (column) => column.primaryKey())
        .addColumn('id', 'text', (column) => column.notNull().unique())
        .addColumn('game', 'text', required)
        .addColumn('code', 'text')
        .addColumn('status', 'text', required)
        .addColumn('listed', 'integer', required)
        .addColumn('wake_at', 'bigint')
        .addColumn('parent_key', 'integer', (column) => column.references('rooms.key').onDelete('cascade'))
        .addColumn('used_day', 'integer', required)
        .execute();
      await schema
        .createIndex('children')
        .on('rooms')
        .column('parent_key')
        .where('parent_key', 'is not', null)
        .execute();
      const unfinished = sql<boolean>`status <> 'finished'`;
      await schema.createIndex('open_codes').on('rooms').column('code').unique().where(unfinished).execute();
      await schema
        .createIndex('wakes')
        .on('rooms')
        .column('wake_at')
        .where('wake_at', 'is not', null)
        .execute();
      await schema
        .createIndex('lobby')
        .on('rooms')
        .column('status')
        .where(sql<boolean>`listed = 1`)
        .execute();

      await schema
        .createTable('entries')
        .addColumn('room_key', 'integer', ofRoom)
        .addColumn('seq', 'integer', required)
        .addColumn('request', 'text')
        .addColumn('entry', 'text', required)
        .addPrimaryKeyConstraint('entries_key', ['room_key', 'seq'])
        .execute();

      await schema
        .createTable('checkpoints')
        .addColumn('room_key', 'integer', (column) => ofRoom(column).primaryKey())
        .addColumn('seq', 'integer', required)
        .addColumn('checkpoint', 'text', required)
        .execute();

      await schema
        .createTable('personal')
        .addColumn('room_key', 'integer', ofRoom)
        .addColumn('name', 'text', required)
        .addColumn('value', 'text', required)
        .addPrimaryKeyConstraint('personal_key', ['room_key', 'name'])
        .execute();

      await schema
        .createTable('receipts')
        .addColumn('hash', 'text', (column) => column.notNull().primaryKey())
        .addColumn('room_key', 'integer', ofRoom)
        .execute();
      await schema.createIndex('receipts_by_room').on('receipts').column('room_key').execute();

      await schema
        .createTable('heartbeat')
        .addColumn('id', 'integer', (column) => column.primaryKey())
        .addColumn('beat_at', 'bigint', required)
        .addColumn('downtime', 'bigint', required)
        .execute();

      await schema
        .createTable('games')
        .addColumn('id', 'text', (column) => column.notNull().primaryKey())
        .addColumn('version', 'integer', required)
        .execute();
    },
  },
  '002-documents': {
    async up({ schema }) {
      await schema
        .createTable('documents')
        .addColumn('room_key', 'integer', ofRoom)
        .addColumn('name', 'text', required)
        .addColumn('part', 'integer', required)
        .addColumn('data', 'bytea', required)
        .addPrimaryKeyConstraint('documents_key', ['room_key', 'name', 'part'])
        .execute();
    },
  },
};

export class NewerDataError extends Error {
  override readonly name = 'NewerDataError';
}

export async function refuseNewerData(db: Kysely<Tables>, games: readonly Game[]): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  const has = (table: keyof Tables): boolean => tables.some(({ name }) => name === table);
  const applied = has('kysely_migration')
    ? await db.selectFrom('kysely_migration').select('name').execute()
    : [];
  const written = has('games') ? await db.selectFrom('games').selectAll().execute() : [];
  const isKnown = ({ id, version }: Tables['games']): boolean =>
    games.some((game) => game.id === id && game.version >= version);
  if (applied.some(({ name }) => !(name in migrations)) || !written.every(isKnown))
    throw new NewerDataError();
}

/** Brings the database up to date, and leaves one from a newer version untouched. */
export async function migrate(db: Kysely<Tables>, games: readonly Game[]): Promise<void> {
  await refuseNewerData(db, games);
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error as Error;
  await db
    .insertInto('games')
    .values(games.map(({ id, version }) => ({ id, version })))
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((row) => ({ version: row.ref('excluded.version') })),
    )
    .execute();
}
