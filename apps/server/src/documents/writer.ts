import { LIMITS, Refusal } from '@tiny-robots/protocol';
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';
import { dayOf } from '../store/records.ts';
import type { LiveDocument, Reader } from './live-document.ts';
import type { DocumentTable } from './table.ts';

interface Edit {
  document: LiveDocument;
  author: Reader;
  update: Uint8Array;
  resolve(): void;
  reject(error: unknown): void;
}

/** A class of typists then costs a few commits a second, which leaves the disk to the matches. */
const BUSY_SPACING_MS = 20;

export const mayNotWrite = (): Refusal =>
  new Refusal('forbidden', 'You have not opened this document, or may not write in it.');

/** Group commit for documents: an edit is acknowledged and passed on only once it is stored. */
export class DocumentWriter {
  /** Set while some document in memory is ahead of the store. It never rejects. */
  committing: Promise<void> | null = null;
  readonly #table: DocumentTable;
  readonly #clock: Clock;
  readonly #log: Logger;
  #waiting: Edit[] = [];
  #running: Promise<void> | null = null;

  constructor(table: DocumentTable, clock: Clock, log: Logger) {
    this.#table = table;
    this.#clock = clock;
    this.#log = log;
  }

  write(document: LiveDocument, author: Reader, update: Uint8Array): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ document, author, update, resolve, reject });
      this.#running ??= this.#run();
    });
  }

  async drained(): Promise<void> {
    while (this.#running) await this.#running;
  }

  async #run(): Promise<void> {
    while (this.#waiting.length > 0) {
      await setImmediate();
      const edits = this.#waiting.splice(0).filter(judge);
      await (this.committing = this.#commit(edits));
      this.committing = null;
      if (edits.length > 1) await setTimeout(BUSY_SPACING_MS);
    }
    this.#running = null;
  }

  async #commit(edits: Edit[]): Promise<void> {
    const changes = [...new Set(edits.map(({ document }) => document))].flatMap((document) => {
      const change = document.content.take();
      return change ? { document, ...change } : [];
    });
    const writes = changes.map(({ document: { room, name, lastPart }, data, isWhole }) => {
      return { roomKey: room.record.key, name, part: lastPart + 1, data, isWhole };
    });
    try {
      if (writes.length > 0) await this.#table.commit(writes, dayOf(this.#clock.now()));
    } catch (error) {
      this.#log.error({ err: error }, 'documents could not be stored');
      for (const { document } of changes) document.content.discard();
      const refusal = new Refusal('unavailable', 'The server cannot store anything just now. Try again.');
      return edits.forEach((edit) => edit.reject(refusal));
    }
    for (const { document, news } of changes) {
      document.advance();
      const [first, ...others] = edits.filter((edit) => edit.document === document);
      document.publish(news, others.length === 0 ? first?.author : undefined);
    }
    for (const edit of edits) edit.resolve();
  }
}

/** By the author's standing at this moment, which also keeps an erased class out of the commit. */
function judge(edit: Edit): boolean {
  try {
    if (edit.document.rightOf(edit.author) !== 'write') throw mayNotWrite();
    if (edit.document.usage.bytes >= LIMITS.documentBytesInClass)
      throw new Refusal(
        'too-large',
        `A class's documents hold at most ${LIMITS.documentBytesInClass / 2 ** 20} MB.`,
      );
    edit.document.content.judge(edit.update);
    return true;
  } catch (error) {
    edit.reject(error);
    return false;
  }
}
