type Area = 'localStorage' | 'sessionStorage';

/** Holds what the browser would not store, so that a locked-down one can still play until it reloads. */
const unstored = new Map<string, unknown>();

/** One JSON value in the browser's storage. It is read afresh each time, since other tabs write too. */
export class Stored<T> {
  readonly #area: Area;
  readonly #key: string;
  readonly #initial: T;

  constructor(area: Area, key: string, initial: T) {
    this.#area = area;
    this.#key = `tiny-robots:${key}`;
    this.#initial = initial;
  }

  get(): T {
    if (unstored.has(this.#key)) return unstored.get(this.#key) as T;
    try {
      return (JSON.parse(window[this.#area].getItem(this.#key) ?? 'null') as T | null) ?? this.#initial;
    } catch {
      return this.#initial;
    }
  }

  set(value: T): void {
    try {
      window[this.#area].setItem(this.#key, JSON.stringify(value));
      unstored.delete(this.#key);
    } catch {
      unstored.set(this.#key, value);
    }
  }
}
