// An entry of its own, so that only pages with documents load Yjs.
import type { DocumentOpenRequest } from '@tiny-robots/protocol';
import type { Client } from '../client.ts';
import type { DraftStore } from './drafts.ts';
import { SharedDocument } from './shared-document.ts';

export type { DraftStore } from './drafts.ts';
export type { DocumentState, SharedDocument } from './shared-document.ts';

export interface Loan {
  document: SharedDocument;
  /** Once nobody holds the document and its edits are stored, it closes. */
  giveBack(): void;
}

/** A client's open documents. A connection holds each once, however many parts of a page show it. */
export class Documents {
  readonly #client: Client;
  readonly #store: DraftStore | undefined;
  readonly #open = new Map<string, { document: SharedDocument; token: string; loans: number }>();

  constructor(client: Client, store?: DraftStore) {
    this.#client = client;
    this.#store = store;
  }

  borrow(request: DocumentOpenRequest): Loan {
    const id = `${request.room} ${request.name}`;
    const known = this.#open.get(id);
    const isUsable = known?.token === request.token && known.document.state.value.phase !== 'closed';
    if (!isUsable) known?.document.close();
    const held = isUsable
      ? known
      : {
          document: new SharedDocument(this.#client.link, request, this.#store),
          token: request.token,
          loans: 0,
        };
    this.#open.set(id, held);
    held.loans++;
    const closeIfUnused = (): void => {
      if (held.loans > 0) return;
      held.document.close();
      if (this.#open.get(id) === held) this.#open.delete(id);
    };
    return {
      document: held.document,
      giveBack() {
        held.loans--;
        held.document.saved().then(closeIfUnused, closeIfUnused);
      },
    };
  }
}
