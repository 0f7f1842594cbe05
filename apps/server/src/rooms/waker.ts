import {
  announceRematch,
  passDeadline,
  planRematch,
  playAction,
  viewOf,
  type Errand,
} from '@tiny-robots/engine';
import { Refusal, type BotLevel } from '@tiny-robots/protocol';
import type { Logger } from 'pino';
import { newSeed } from '../keys.ts';
import type { Store } from '../store/store.ts';
import type { Thinker } from '../thinking/thinker.ts';
import type { Directory } from './directory.ts';
import { botToMove } from './due.ts';
import type { PlayClock } from './play-clock.ts';
import type { Room } from './room.ts';
import type { Seating } from './seating.ts';

const ROOMS_A_SWEEP = 1000;
const RETRY_MS = 2000;

interface Needs {
  directory: Directory;
  store: Store;
  seating: Seating;
  thinker: Thinker;
  playClock: PlayClock;
  log: Logger;
}

/** Does what rooms need with nobody asking. Wake times are stored, so none of it depends on a timer. */
export class Waker {
  readonly #needs: Needs;
  readonly #awake = new Map<string, Promise<void>>();
  #retryAt = new Map<string, number>();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Resolves when the rooms that it woke are done. Sweeps may overlap. */
  async sweep(): Promise<void> {
    const now = this.#needs.playClock.now();
    const due = await this.#needs.store.dueRooms(now, ROOMS_A_SWEEP);
    if (this.#retryAt.size > 0)
      this.#retryAt = new Map([...this.#retryAt].filter(([, retryAt]) => retryAt > now));
    for (const id of due) {
      if (this.#awake.has(id) || this.#retryAt.has(id)) continue;
      this.#awake.set(
        id,
        this.#wake(id).finally(() => this.#awake.delete(id)),
      );
    }
    await Promise.all(this.#awake.values());
  }

  async #wake(id: string): Promise<void> {
    const { directory, playClock, log } = this.#needs;
    try {
      const room = await directory.get(id);
      const { state } = room.head;
      const [errand] = state.ledger.outbox;
      const bot = botToMove(room.game, state);
      if (errand) await this.#openRematch(room, errand);
      else if (bot) await this.#playBot(room, bot);
      else if (state.deadline !== null && state.deadline <= playClock.now() && !playClock.inGrace) {
        await room.change((newest, moment) => passDeadline(room.game, newest, moment));
      }
    } catch (error) {
      this.#retryAt.set(id, playClock.now() + RETRY_MS);
      const isOvertaken =
        error instanceof Refusal && ['stale', 'finished', 'not-found', 'unavailable'].includes(error.code);
      if (!isOvertaken) log.error({ err: error }, 'a room failed to wake');
    }
  }

  async #playBot(room: Room, { seat, level }: { seat: number; level: BotLevel }): Promise<void> {
    const { game, head } = room;
    const viewer = { seat, host: false };
    const action = await this.#needs.thinker.think(
      'choose',
      game.id,
      viewOf(head.state, viewer),
      seat,
      level,
      newSeed(),
    );
    await room.change((state, moment) =>
      playAction(game, state, viewer, { action, turn: head.state.turn }, moment),
    );
  }

  /** Safe to repeat after a crash between its two steps, since the errand names the room. */
  async #openRematch(room: Room, errand: Errand): Promise<void> {
    const { directory, seating } = this.#needs;
    await room.settled();
    if (!(await directory.find(errand.room))) {
      await seating.open(room.game, planRematch(room.stored.state, newSeed()), { id: errand.room });
    }
    await room.change((state, moment) => announceRematch(room.game, state, errand, moment));
  }
}
