// Who a token's key lets in, and how the rules of a class give and take that.
import { Refusal } from '@tiny-robots/protocol';
import type { Door, GuestRole, State, Viewer } from './state.ts';

const GUESTS_A_ROLE = 20;

export function viewerWith({ ledger }: State, keys: readonly string[]): Viewer | undefined {
  const seat = ledger.seatKeys.findIndex((key) => key !== null && keys.includes(key));
  const holds = (role: GuestRole): boolean =>
    ledger.door?.guests.some((guest) => guest.role === role && keys.includes(guest.key)) ?? false;
  const host = (ledger.hostKey !== null && keys.includes(ledger.hostKey)) || holds('teacher');
  if (seat >= 0 || host)
    return { seat: seat >= 0 ? seat : null, host, oversees: host && ledger.door !== undefined };
  return holds('projector') ? { seat: null, host: false, projector: true } : undefined;
}

/** For a key that lets nobody in. A device that once held a seat is told what became of it. */
export function turnAway({ ledger }: State, key: string): Refusal {
  const retired = Object.values(ledger.door?.retired ?? {}).find((each) => each?.key === key);
  return new Refusal('forbidden', retired?.reason ?? 'This token belongs to no seat or host of this room.');
}

function doorOf({ ledger }: State): Door {
  if (!ledger.door) throw new Refusal('invalid', 'Only a class has that.');
  return ledger.door;
}

/** Ends every subscription of the seat's device, in this room and its children. */
export function signOut(draft: State, seat: number, reason: string, { mayReturn = false } = {}): void {
  const door = doorOf(draft);
  const key = draft.ledger.seatKeys[seat];
  if (!key) return;
  door.retired[seat] = { key, reason, mayReturn };
  door.revocations++;
  draft.ledger.seatKeys[seat] = null;
}

/** Lets in again the seat's last device, if it was signed out with `mayReturn`. */
export function letBack(draft: State, seat: number): void {
  const { retired } = doorOf(draft);
  if (!retired[seat]?.mayReturn) return;
  draft.ledger.seatKeys[seat] ??= retired[seat].key;
  Reflect.deleteProperty(retired, seat);
}

export function giveSeat(draft: State, seat: number, key: string): void {
  signOut(draft, seat, 'Your seat has moved to another device.');
  draft.ledger.seatKeys[seat] = key;
}

/** The device at `from`, if there is one, now sits at `to`. */
export function moveDevice(draft: State, from: number, to: number): void {
  const key = draft.ledger.seatKeys[from];
  if (!key) return;
  draft.ledger.seatKeys[from] = null;
  giveSeat(draft, to, key);
  doorOf(draft).revocations++;
}

/** For when `mayWatch` would now turn away someone whom it let in. */
export function checkWatchers({ ledger: { door } }: State): void {
  if (door) door.revocations++;
}

export function changeCode(draft: State): void {
  doorOf(draft).codes++;
}

/** Past the limit, the oldest link of that role stops working. */
export function addGuest(draft: State, role: GuestRole, key: string): void {
  const door = doorOf(draft);
  const peers = door.guests.filter((guest) => guest.role === role);
  const oldest = peers.length >= GUESTS_A_ROLE ? peers[0]?.key : undefined;
  if (oldest !== undefined) {
    door.guests.splice(
      door.guests.findIndex((guest) => guest.key === oldest),
      1,
    );
    door.revocations++;
  }
  door.guests.push({ key, role });
}

/** Leaves `key` as the one way to host, and ends the projectors' links too. */
export function keepOnlyHost(draft: State, key: string): void {
  const door = doorOf(draft);
  draft.ledger.hostKey = key;
  door.guests = [];
  door.revocations++;
}
