import {
  addGuest,
  claimSeat,
  displayName,
  keepOnlyHost,
  step,
  takeSeats,
  viewerWith,
  type Newcomer,
  type State,
} from '@tiny-robots/engine';
import { parse, Refusal, type ErrorBody, type JoinRequest, type LinkRequest } from '@tiny-robots/protocol';
import { derive, keyOf, newToken } from '../keys.ts';
import type { Store } from '../store/store.ts';
import type { Room } from './room.ts';
import { accessTo, type Access } from './standing.ts';

export interface Admission extends Access {
  token: string;
}

/** Whether the token has a seat, even one that is still on its way to the disk. */
export function holdsSeat(room: Room, token: string | undefined): token is string {
  return token !== undefined && room.head.state.ledger.seatKeys.includes(keyOf(token));
}

/** Gives out seats and links, and checks tokens. */
export class Seating {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  async join(room: Room, { name, pass, token: ownToken }: JoinRequest): Promise<Admission> {
    if (holdsSeat(room, ownToken)) {
      await room.settled();
      return this.admit(room, ownToken);
    }
    const token = ownToken ?? newToken();
    if (!room.game.register) return this.seat(room, { name: parse(displayName, name, 'name') }, token);
    const { entry } = await room.change((state, moment) =>
      claimSeat(room.game, state, { name, pass }, keyOf(token), moment),
    );
    if (entry.seat !== undefined) return this.admit(room, token);
    const { code, message } = entry.result as ErrorBody;
    throw new Refusal(code, message);
  }

  async seat(
    room: Room,
    newcomer: Omit<Newcomer, 'key'>,
    token: string,
    receipt?: string,
  ): Promise<Admission> {
    const keys = [keyOf(token)] as const;
    try {
      await room.change(
        (state, moment) => takeSeats(room.game, state, [{ ...newcomer, key: keys[0] }], moment),
        { receipt },
      );
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'full')) throw error;
      throw new Refusal('full', `${error.message} You can watch.`, room.id);
    }
    return { ...accessTo(room, keys), token };
  }

  /** A host link from the command line is taken up on its first use, and then replaces the lost one. */
  async admit(room: Room, token: string): Promise<Admission> {
    const keys = [keyOf(token)] as const;
    if (room.game.register && !viewerWith(room.stored.state, keys)) {
      const receipt = derive('recover', token);
      if ((await this.#store.roomWithReceipt(receipt)) === room.id) {
        await this.#replaceHost(room, keys[0]);
      }
    }
    return { ...accessTo(room, keys), token };
  }

  async addLink(
    { room, viewer }: Access,
    { role, token = newToken() }: LinkRequest,
  ): Promise<{ token: string }> {
    if (!viewer.host) throw new Refusal('forbidden', 'Only a teacher can make a link.');
    const key = keyOf(token);
    const holder = viewerWith(room.head.state, [key]);
    const isRepeat = role === 'projector' ? holder?.projector : holder?.host && role === 'teacher';
    if (holder && !isRepeat && !(holder.host && role === 'sole-host')) {
      throw new Refusal('invalid', 'token: It is in use in this class. Draw a new one.');
    }
    if (isRepeat) await room.settled();
    else if (role === 'sole-host') await this.#replaceHost(room, key);
    else await changeDoor(room, (draft) => addGuest(draft, role, key));
    return { token };
  }

  /** Links from the command line that were never opened end too. */
  async #replaceHost(room: Room, key: string): Promise<void> {
    await changeDoor(room, (draft) => keepOnlyHost(draft, key));
    await this.#store.removeReceipts(room.record);
  }
}

function changeDoor(room: Room, change: (draft: State) => void): Promise<unknown> {
  return room.change((state, moment) =>
    step(room.game, state, moment, (draft) => {
      change(draft);
      return { type: 'link', private: true };
    }),
  );
}
