import { SPECTATOR, viewOf, type Game } from '@tiny-robots/engine';
import { LIMITS, Refusal, type LiveMatch, type QuickRequest } from '@tiny-robots/protocol';
import { derive, keyOf, newSeed, newToken } from '../keys.ts';
import type { Store } from '../store/store.ts';
import type { Directory } from './directory.ts';
import type { Opener } from './opener.ts';
import type { Room } from './room.ts';
import type { Admission, Seating } from './seating.ts';

const WAITING_ROOMS_SEARCHED = 5000;
/** Covers the moment between opening a room and its opener's subscription. */
const OPENER_PRESENT_MS = 2000;

/** The public rooms: strangers meet in them, and anyone can find them to watch. */
export class Lobby {
  readonly #directory: Directory;
  readonly #store: Store;
  readonly #opener: Opener;
  readonly #seating: Seating;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(directory: Directory, store: Store, opener: Opener, seating: Seating) {
    this.#directory = directory;
    this.#store = store;
    this.#opener = opener;
    this.#seating = seating;
  }

  /** One at a time, or two strangers who came together would each open a room. */
  quickMatch(request: QuickRequest, sitsIn: (room: Room) => boolean = () => false): Promise<Admission> {
    const game = this.#directory.game(request.game);
    if (game.quickOptions === undefined) throw new Refusal('invalid', `${game.title} has no quick match.`);
    const admission = this.#queue.then(() => this.#match(game, request.token, sitsIn));
    this.#queue = admission.catch(() => undefined);
    return admission;
  }

  async liveMatches(): Promise<LiveMatch[]> {
    const ids = await this.#store.listedRooms('running', 'newest', LIMITS.liveMatchesListed);
    const rooms = await Promise.all(ids.map((id) => this.#directory.find(id)));
    return rooms
      .filter((room) => room !== undefined)
      .map(({ id, game, stored, feed }) => {
        const view = viewOf(stored.state, SPECTATOR);
        const { players, shared } = view;
        return {
          room: id,
          game: game.id,
          players,
          spectators: feed.spectators,
          closeness: game.closeness?.(view) ?? 0,
          shared,
        };
      })
      .sort((first, second) => second.closeness - first.closeness);
  }

  async #match(
    game: Game,
    ownToken: string | undefined,
    sitsIn: (room: Room) => boolean,
  ): Promise<Admission> {
    const token = ownToken ?? newToken();
    const receipt = ownToken === undefined ? undefined : derive('quick', ownToken);
    const earlier = receipt && (await this.#store.roomWithReceipt(receipt));
    if (earlier) return this.#seating.admit(await this.#directory.get(earlier), token);

    for (const id of await this.#store.listedRooms('waiting', 'oldest', WAITING_ROOMS_SEARCHED)) {
      // A room that is not in memory has nobody in it.
      const room = this.#directory.loaded(id);
      if (room?.game !== game || room.head.state.status !== 'waiting' || sitsIn(room)) continue;
      if (room.presence.awaySince(0, room.now()) === null)
        return this.#seating.seat(room, {}, token, receipt);
    }

    const newcomers = [{ key: keyOf(token) }];
    const plan = { options: game.quickOptions, seed: newSeed(), hostKey: null, listed: true, newcomers };
    const room = await this.#opener.open(game, plan, { receipt });
    room.presence.arrive(0);
    room.presence.depart(0, room.now() + OPENER_PRESENT_MS);
    return this.#seating.admit(room, token);
  }
}
