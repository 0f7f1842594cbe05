export type Format = 'swiss' | 'knockout' | 'round-robin';

export interface Entrant {
  name: string;
  /** One student, or a team's. */
  seats: number[];
  /** `absent` is undone by coming back; `withdrawn` is not. */
  out: 'absent' | 'withdrawn' | null;
}

/** `neither` is two no-shows: no point to either, and in a knockout nobody goes on. */
export type Result = 'left' | 'right' | 'draw' | 'neither';

/** The sides are places in `entrants`. A side that is null makes the pairing a bye. */
export interface Pairing {
  left: number | null;
  right: number | null;
  result: Result | null;
  /** The rooms that it was played in, a decider last. None for a bye or a walkover. */
  rooms: string[];
  /** Whether its last room is still in play. */
  live: boolean;
}

export interface Tournament {
  format: Format;
  plannedRounds: number;
  /** How many entered before the first round. They stand first in `entrants`, in the order of a lot. */
  starters: number;
  entrants: Entrant[];
  /** In a knockout, pairings 2i and 2i+1 lead to pairing i of the next round. */
  rounds: Pairing[][];
}

export interface Standing {
  entrant: number;
  /** Entrants whom nothing tells apart share a rank. */
  rank: number;
  points: number;
  /** The values of `TIEBREAKS[format]`. */
  tiebreaks: number[];
}

export const TIEBREAKS: Record<Format, readonly string[]> = {
  swiss: ['Points of all opponents met', 'Points of opponents beaten, and half of those drawn with'],
  'round-robin': ['Points of opponents beaten, and half of those drawn with'],
  knockout: [],
};

/** A lesson has time for few rounds, so Swiss stops at four unless the teacher asks for more. */
export function roundsFor(format: Format, entrants: number, asked?: number): number {
  const halvings = Math.max(1, Math.ceil(Math.log2(entrants)));
  if (format === 'swiss') return asked ?? Math.min(4, halvings);
  return format === 'knockout' ? halvings : entrants - 1 + (entrants % 2);
}

export function winnerOf(pairing: Pairing): number | null {
  return pairing.result === 'left' || pairing.result === 'right' ? pairing[pairing.result] : null;
}
