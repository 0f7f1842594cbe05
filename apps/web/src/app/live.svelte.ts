import type { LiveMatch } from '@tiny-robots/protocol';
import { createSubscriber } from 'svelte/reactivity';
import { api } from './server.ts';

const REFRESH_MS = 2000;

/** The public matches, closest first. It asks the server only while something on the page reads it. */
export class LiveList {
  #matches = $state.raw<LiveMatch[] | null>(null);
  failed = $state(false);

  readonly #subscribe = createSubscriber(() => {
    void this.#refresh();
    const timer = setInterval(() => document.hidden || void this.#refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  });

  /** Null until the first answer. */
  get matches(): LiveMatch[] | null {
    this.#subscribe();
    return this.#matches;
  }

  async #refresh(): Promise<void> {
    try {
      this.#matches = (await api<{ matches: LiveMatch[] }>('/live')).matches;
      this.failed = false;
    } catch {
      this.failed = true;
    }
  }
}
