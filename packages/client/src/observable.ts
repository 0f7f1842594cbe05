/** A value that tells its subscribers when it is set. It keeps Svelte's store contract. */
export class Observable<T> {
  readonly #listeners = new Set<(value: T) => void>();
  #value: T;

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set(value: T): void {
    this.#value = value;
    for (const listener of [...this.#listeners]) if (this.#listeners.has(listener)) listener(this.#value);
  }

  /** Calls the listener now and at every change. Returns the function that stops it. */
  subscribe(listener: (value: T) => void): () => void {
    this.#listeners.add(listener);
    listener(this.#value);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves with the first value, from the present one on, that passes the test. */
  until(test: (value: T) => unknown): Promise<T> {
    return new Promise((resolve) => {
      const listener = (value: T): void => {
        if (!test(value)) return;
        this.#listeners.delete(listener);
        resolve(value);
      };
      this.subscribe(listener);
    });
  }
}
