// The classes that this browser teaches, and those in which it holds a student's seat.
import { Stored } from '../app/storage.ts';

class ByRoom<Entry extends { room: string }> {
  readonly #stored: Stored<Entry[]>;

  constructor(key: string) {
    this.#stored = new Stored<Entry[]>('localStorage', key, []);
  }

  /** Newest first. */
  all(): Entry[] {
    return this.#stored.get();
  }

  get(room: string): Entry | undefined {
    return this.all().find((entry) => entry.room === room);
  }

  save(entry: Entry): void {
    this.#stored.set([entry, ...this.all().filter(({ room }) => room !== entry.room)]);
  }

  forget(room: string): void {
    this.#stored.set(this.all().filter((entry) => entry.room !== room));
  }
}

/** The server stores only hashes, so the links that this device has made are kept here. */
export interface TaughtClass {
  room: string;
  title: string;
  token: string;
  projector?: string;
  teacher?: string;
}

export const taught = new ByRoom<TaughtClass>('classes');
/** No name is kept, since the device may be shared. */
export const attended = new ByRoom<{ room: string; code: string; token: string }>('class-seats');

/** Carries a typed name back to the join page, in memory only. */
export const nextJoin = { name: '' };
