import { seatFor, SPECTATOR, turnAway, viewerWith, type State, type Viewer } from '@tiny-robots/engine';
import { Refusal } from '@tiny-robots/protocol';
import type { Room } from './room.ts';

/** A proven standing in a room, with the keys that prove it. */
export interface Access {
  readonly room: Room;
  readonly viewer: Viewer;
  readonly keys: readonly string[];
}

function holderOf(state: State, keys: readonly string[]): Viewer | null {
  const [first] = keys;
  if (first === undefined) return null;
  const viewer = viewerWith(state, keys);
  if (!viewer) throw turnAway(state, first);
  return viewer;
}

/** What these keys, or none, let someone be in a room now. A child room asks its parent each time. */
export function accessTo(room: Room, keys: readonly string[]): Access {
  const { parent, stored } = room;
  if (!parent) return { room, keys, viewer: holderOf(stored.state, keys) ?? SPECTATOR };
  const inParent = holderOf(parent.stored.state, keys);
  const seat = seatFor(stored.state, inParent?.seat ?? null);
  if (seat !== null) return { room, keys, viewer: { seat, host: false } };
  if (inParent?.host && room.game.isLedByHost) return { room, keys, viewer: { seat: null, host: true } };
  const child = { room: room.id, tag: stored.state.ledger.ward?.tag ?? '' };
  if (parent.game.parent?.mayWatch(parent.stored.state, inParent, child))
    return { room, keys, viewer: SPECTATOR };
  throw new Refusal(
    'forbidden',
    inParent ? 'Only its player and the teacher can see this room.' : 'Only its class can see this room.',
  );
}

/** Whether the keys still give the very standing that they gave. */
export function stillHolds({ room, keys, viewer }: Access): boolean {
  try {
    const now = accessTo(room, keys).viewer;
    return now.seat === viewer.seat && now.host === viewer.host && now.projector === viewer.projector;
  } catch {
    return false;
  }
}

/** A class's code is the teacher's to give out, and its list of who is here is theirs and the projector's. */
export function isInsider({ ledger }: State, { seat, host, projector }: Viewer): boolean {
  return host || projector === true || (seat !== null && ledger.door === undefined);
}
