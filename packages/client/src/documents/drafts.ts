import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';
import { fromBase64, toBase64 } from 'lib0/buffer';
import { nanoid } from 'nanoid';

/** Where a device keeps text across reloads. */
export interface DraftStore {
  keys(): string[];
  get(key: string): string | null;
  /** Null removes it. */
  set(key: string, value: string | null): void;
}

/**
 * The edits to one document that the server has yet to acknowledge. They are sealed under a key that comes
 * with each opening and is never stored, so the next user of a shared device cannot read them.
 */
export class Drafts {
  readonly #store: DraftStore;
  readonly #prefix: string;
  /** Each tab writes under a name of its own. */
  readonly #own: string;
  readonly #cipher: { encrypt(bytes: Uint8Array): Uint8Array; decrypt(bytes: Uint8Array): Uint8Array };
  readonly #sealed = new WeakMap<Uint8Array, string>();

  constructor(store: DraftStore, room: string, name: string, key: string) {
    this.#store = store;
    this.#prefix = `${room} ${name} `;
    this.#own = this.#prefix + nanoid(8);
    this.#cipher = managedNonce(xchacha20poly1305)(fromBase64(key));
  }

  /** Takes over what earlier pages left. A tab that is still alive keeps its own edits in memory as well. */
  adopt(): Uint8Array[] {
    const left = this.#store.keys().filter((key) => key.startsWith(this.#prefix));
    const updates = left.flatMap((key) => this.#unseal(this.#store.get(key) ?? ''));
    this.save(updates);
    for (const key of left) this.#store.set(key, null);
    return updates;
  }

  save(updates: readonly Uint8Array[]): void {
    this.#store.set(this.#own, updates.map((update) => this.#seal(update)).join(' ') || null);
  }

  #seal(update: Uint8Array): string {
    const sealed = this.#sealed.get(update) ?? toBase64(this.#cipher.encrypt(update));
    this.#sealed.set(update, sealed);
    return sealed;
  }

  /** A damaged draft must not keep the document from opening. */
  #unseal(text: string): Uint8Array[] {
    try {
      return text.split(' ').map((sealed) => this.#cipher.decrypt(fromBase64(sealed)));
    } catch {
      return [];
    }
  }
}
