// Which seats this browser holds, and which of them this tab is sitting in.
import type { Outcome, Snapshot } from '@tiny-robots/protocol';
import { Stored } from './storage.ts';

export interface SeatKeys {
  token: string;
  hostToken?: string;
}

/** A seat, with its room as this browser last saw it. */
export interface SavedSeat extends SeatKeys {
  room: string;
  game: string;
  seat: number;
  names: string[];
  code?: string;
  outcome: Outcome | null;
}

const SEATS_KEPT = 50;
const saved = new Stored<SavedSeat[]>('localStorage', 'seats', []);

function tabSeat(room: string): Stored<SeatKeys | null> {
  return new Stored('sessionStorage', `seat:${room}`, null);
}

/** Newest first. */
export function savedSeats(): SavedSeat[] {
  return saved.get();
}

export function seatOfTab(room: string): SeatKeys | null {
  return tabSeat(room).get();
}

export function sitInTab(room: string, { token, hostToken }: SeatKeys): void {
  tabSeat(room).set({ token, hostToken });
}

export function saveSeat(
  { room, game, seat, code, view, outcome }: Snapshot,
  { token, hostToken }: SeatKeys,
): void {
  if (seat === undefined) return;
  const seats = saved.get();
  const index = seats.findIndex((known) => known.room === room && known.token === token);
  const names = view.players.map(({ name }) => name);
  const entry = { room, game, seat, token, hostToken, names, outcome, code: code ?? seats[index]?.code };
  saved.set(index < 0 ? [entry, ...seats].slice(0, SEATS_KEPT) : seats.with(index, entry));
}

export function forgetRoom(room: string): void {
  tabSeat(room).set(null);
  saved.set(saved.get().filter((known) => known.room !== room));
}
