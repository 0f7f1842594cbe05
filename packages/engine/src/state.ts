import type { GameTypes, Patch, View } from '@tiny-robots/protocol';

/** A game's types, with those that only the server knows. */
export interface RuleTypes extends GameTypes {
  options: unknown;
  secret: unknown;
}

export interface Seating {
  /** The room can start once this many seats are taken. */
  min: number;
  max: number;
  /** Wait for the game to call `begin`, where otherwise the room starts by itself. */
  hostStarts?: boolean;
}

/** Something asked of another room. It is stored with the entry that asked, and removed once done. */
export interface Errand {
  type: 'open-rematch';
  room: string;
}

/** The engine's own bookkeeping. Like `secret`, it never leaves the server. */
export interface Ledger<Options> {
  options: Options;
  seating: Seating;
  seed: string;
  /** How many random streams have been drawn from the seed. */
  streams: number;
  /** Hashes of the tokens. Bots and quick matches have none. */
  hostKey: string | null;
  seatKeys: (string | null)[];
  outbox: Errand[];
}

/** A room's whole state: plain JSON, split by audience at its top. */
export interface State<G extends RuleTypes = RuleTypes> extends View<G> {
  secret?: G['secret'];
  ledger: Ledger<G['options']>;
}

export interface Viewer {
  readonly seat: number | null;
  readonly host: boolean;
}

export const SPECTATOR: Viewer = { seat: null, host: false };

/** One step of a room's log, less the number and time that the room gives it. */
export interface Change {
  type: string;
  seat?: number;
  /** Kept for repeats and reviews; never sent. */
  action?: unknown;
  result?: unknown;
  /** The result is for its author alone. */
  private?: true;
  patch: Patch;
}

export interface Entry extends Change {
  seq: number;
  at: number;
  /** The version of the game's state that the patch leads to. */
  version: number;
}

export interface Step<G extends RuleTypes = RuleTypes> {
  state: State<G>;
  change: Change;
}
