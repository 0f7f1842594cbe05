import { Stored } from './storage.ts';

/** A choice that this browser remembers. */
class Preference<T> {
  readonly #stored: Stored<T>;
  #value: T;

  constructor(key: string, initial: T) {
    this.#stored = new Stored('localStorage', key, initial);
    this.#value = $state.raw(this.#stored.get());
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    this.#stored.set(value);
  }
}

/** Null follows the device. */
export const theme = new Preference<'light' | 'dark' | null>('theme', null);
export const soundOn = new Preference('sound', false);
export const lastName = new Preference('name', '');
export const hasLearnt = new Preference('learnt', false);
