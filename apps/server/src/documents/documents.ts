import { LIMITS, Refusal, type DocumentRequest, type OpenedDocument } from '@tiny-robots/protocol';
import { createHmac } from 'node:crypto';
import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import type { Room } from '../rooms/room.ts';
import { SingleFlight } from '../rooms/single-flight.ts';
import type { Access } from '../rooms/standing.ts';
import { Content } from './content.ts';
import { base64, LiveDocument, rightOf, type Reader } from './live-document.ts';
import type { DocumentTable } from './table.ts';
import { DocumentWriter, mayNotWrite } from './writer.ts';

const SWEEP_MS = 10_000;

const idOf = ({ room, name }: DocumentRequest): string => `${room} ${name}`;

const notYours = (): Refusal =>
  new Refusal('forbidden', 'There is no such document, or it is only for its team and the teacher.');

/** The typed documents of classes. They are kept outside the log, and each class says who may open its own. */
export class Documents {
  readonly #table: DocumentTable;
  readonly #writer: DocumentWriter;
  readonly #loaded = new Map<string, { document: LiveDocument; recheck: () => void }>();
  readonly #loads = new SingleFlight<LiveDocument>();
  readonly #held = new WeakMap<Reader, Set<LiveDocument>>();
  readonly #usages = new WeakMap<Room, { bytes: number }>();
  readonly #stopSweeping: () => void;

  constructor(table: DocumentTable, clock: Clock, log: Logger) {
    this.#table = table;
    this.#writer = new DocumentWriter(table, clock, log);
    this.#stopSweeping = clock.every(SWEEP_MS, () => this.#sweep());
  }

  get size(): number {
    return this.#loaded.size;
  }

  async open(reader: Reader, { room, keys }: Access, name: string): Promise<OpenedDocument> {
    const id = idOf({ room: room.id, name });
    for (;;) {
      const right = rightOf(room, name, keys);
      if (!right) throw notYours();
      const document = this.#loaded.get(id)?.document;
      if (!document) await this.#loads.run(id, () => this.#load(id, room, name));
      else if (this.#writer.committing) await this.#writer.committing;
      else {
        this.#add(reader, document, keys);
        const { seed } = room.stored.state.ledger;
        const draftKey = createHmac('sha256', seed).update(`drafts of ${name}`).digest('base64');
        return { right, update: base64(document.content.whole()), draftKey };
      }
    }
  }

  /** Resolves once the update is stored. Sending one again changes nothing. */
  async update(reader: Reader, request: DocumentRequest, update: Uint8Array): Promise<void> {
    const document = this.#loaded.get(idOf(request))?.document;
    if (!document?.readers.has(reader)) throw mayNotWrite();
    if (update.length > LIMITS.documentUpdateBytes)
      throw new Refusal('too-large', `An update is at most ${LIMITS.documentUpdateBytes / 1024} KB.`);
    await this.#writer.write(document, reader, update);
  }

  close(reader: Reader, request: DocumentRequest): void {
    const document = this.#loaded.get(idOf(request))?.document;
    if (document) this.#remove(reader, document);
  }

  closeAll(reader: Reader): void {
    for (const document of this.#held.get(reader) ?? []) this.#remove(reader, document);
  }

  async list({ room, keys }: Access): Promise<string[]> {
    return (await this.#table.names(room.record.key)).filter((name) => rightOf(room, name, keys));
  }

  /** Resolves once all that was taken is stored. */
  stop(): Promise<void> {
    this.#stopSweeping();
    return this.#writer.drained();
  }

  async #load(id: string, room: Room, name: string): Promise<LiveDocument> {
    const usage = await this.#usageOf(room);
    const parts = await this.#table.parts(room.record.key, name);
    const content = new Content(parts.map(({ data }) => data));
    const document = new LiveDocument(room, name, content, parts.at(-1)?.part ?? 0, usage);
    const recheck = (): void => {
      for (const reader of document.readers.keys()) {
        if (document.rightOf(reader)) continue;
        this.#remove(reader, document);
        reader.send('document:revoked', { room: room.id, name });
      }
    };
    // Watching the class also keeps it in memory.
    room.watchers.add(recheck);
    this.#loaded.set(id, { document, recheck });
    return document;
  }

  async #usageOf(room: Room): Promise<{ bytes: number }> {
    const counted = this.#usages.get(room) ?? { bytes: await this.#table.bytesOf(room.record.key) };
    // Another document of the class may have counted meanwhile, and there must be one count.
    const usage = this.#usages.get(room) ?? counted;
    this.#usages.set(room, usage);
    return usage;
  }

  #add(reader: Reader, document: LiveDocument, keys: readonly string[]): void {
    const held = this.#held.get(reader) ?? new Set();
    if (!held.has(document) && held.size >= LIMITS.documentsByConnection) {
      throw new Refusal(
        'rate-limited',
        `A connection can hold ${LIMITS.documentsByConnection} documents. Close one.`,
      );
    }
    this.#held.set(reader, held.add(document));
    document.readers.set(reader, keys);
  }

  #remove(reader: Reader, document: LiveDocument): void {
    document.readers.delete(reader);
    this.#held.get(reader)?.delete(document);
  }

  /** An edit that still waits for a document that nobody has open will be refused, so nothing is lost. */
  async #sweep(): Promise<void> {
    while (this.#writer.committing) await this.#writer.committing;
    for (const [id, { document, recheck }] of this.#loaded) {
      if (document.readers.size > 0) continue;
      document.room.watchers.delete(recheck);
      this.#loaded.delete(id);
    }
  }
}
