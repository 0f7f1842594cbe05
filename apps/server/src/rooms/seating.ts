import {
  displayName,
  openRoom,
  takeSeats,
  type Game,
  type Newcomer,
  type RoomPlan,
  type State,
  type Viewer,
} from '@tiny-robots/engine';
import { parse, Refusal, type CreateRequest } from '@tiny-robots/protocol';
import { isDeepStrictEqual } from 'node:util';
import { derive, keyOf, newRoomId, newSeed, newToken } from '../keys.ts';
import type { Store } from '../store/store.ts';
import type { Thinker } from '../thinking/thinker.ts';
import type { Directory } from './directory.ts';
import type { PlayClock } from './play-clock.ts';
import type { Room } from './room.ts';
import { SingleFlight } from './single-flight.ts';

/** A proven standing in a room. */
export interface Access {
  room: Room;
  viewer: Viewer;
}

export interface Admission extends Access {
  token: string;
}

export interface Creation {
  keys: { room: string; code: string; hostToken: string };
  /** Present when the request gave a name. */
  admission: Admission | undefined;
}

function viewerWith({ ledger }: State, token: string): Viewer | undefined {
  const key = keyOf(token);
  const seat = ledger.seatKeys.indexOf(key);
  const host = ledger.hostKey === key;
  return seat >= 0 || host ? { seat: seat >= 0 ? seat : null, host } : undefined;
}

/** Whether the token has a seat, even one that is still on its way to the disk. */
export function holdsSeat(room: Room, token: string | undefined): token is string {
  return token !== undefined && room.head.state.ledger.seatKeys.includes(keyOf(token));
}

/** Opens rooms, gives out seats and checks tokens. */
export class Seating {
  readonly #directory: Directory;
  readonly #store: Store;
  readonly #thinker: Thinker;
  readonly #playClock: PlayClock;
  readonly #creations = new SingleFlight<Room>();

  constructor(directory: Directory, store: Store, thinker: Thinker, playClock: PlayClock) {
    this.#directory = directory;
    this.#store = store;
    this.#thinker = thinker;
    this.#playClock = playClock;
  }

  async create(request: CreateRequest): Promise<Creation> {
    const game = this.#directory.game(request.game);
    const options = parse(game.options, request.options ?? {}, 'options');
    const name = request.name === undefined ? undefined : parse(displayName, request.name, 'name');
    const hostToken = request.hostToken ?? newToken();
    // It follows from the host's token, so that a repeat of the request gets the same one.
    const token = name === undefined ? undefined : derive('seat', hostToken);
    const newcomers = token === undefined ? [] : [{ name, key: keyOf(token) }];
    const plan = { options, seed: newSeed(), hostKey: keyOf(hostToken), listed: false, newcomers };
    const room = await (request.hostToken ? this.#openOnce(game, plan, hostToken) : this.open(game, plan));
    return {
      keys: { room: room.id, code: room.record.code ?? '', hostToken },
      admission: token === undefined ? undefined : { room, viewer: { seat: 0, host: true }, token },
    };
  }

  async open(
    game: Game,
    plan: RoomPlan,
    { id = newRoomId(), receipt }: { id?: string; receipt?: string } = {},
  ): Promise<Room> {
    const now = this.#playClock.now();
    const first = game.startsSlowly?.(plan.options)
      ? await this.#thinker.think('open', game.id, plan, now)
      : openRoom(game, plan, now);
    return this.#directory.add(id, game, first, receipt);
  }

  async join(room: Room, typedName: string, ownToken: string | undefined): Promise<Admission> {
    if (holdsSeat(room, ownToken)) {
      await room.settled();
      return this.admit(room, ownToken);
    }
    return this.seat(room, { name: parse(displayName, typedName, 'name') }, ownToken ?? newToken());
  }

  async seat(
    room: Room,
    newcomer: Omit<Newcomer, 'key'>,
    token: string,
    receipt?: string,
  ): Promise<Admission> {
    const key = keyOf(token);
    try {
      const newcomers = [{ ...newcomer, key }];
      const { entry } = await room.change((state, moment) => takeSeats(room.game, state, newcomers, moment), {
        receipt,
      });
      return {
        room,
        viewer: { seat: entry.seat ?? null, host: key === room.stored.state.ledger.hostKey },
        token,
      };
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'full')) throw error;
      throw new Refusal('full', `${error.message} You can watch.`, room.id);
    }
  }

  admit(room: Room, token: string): Admission {
    const viewer = viewerWith(room.stored.state, token);
    if (!viewer) throw new Refusal('forbidden', 'This token belongs to no seat or host of this room.');
    return { room, viewer, token };
  }

  async #openOnce(game: Game, plan: RoomPlan, hostToken: string): Promise<Room> {
    const receipt = derive('create', hostToken);
    const room = await this.#creations.run(receipt, async () => {
      const id = await this.#store.roomWithReceipt(receipt);
      return id === undefined ? this.open(game, plan, { receipt }) : this.#directory.get(id);
    });
    const { ledger } = room.stored.state;
    const isSame =
      room.game === game &&
      isDeepStrictEqual(ledger.options, plan.options) &&
      plan.newcomers.every(({ key }, seat) => ledger.seatKeys[seat] === key);
    if (!isSame)
      throw new Refusal('invalid', 'hostToken: It has already made a different room. Draw a new one.');
    return room;
  }
}
