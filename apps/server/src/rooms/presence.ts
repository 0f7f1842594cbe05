interface SeatPresence {
  connections: number;
  /** When its last connection ended. It lies ahead while an HTTP request still counts as presence. */
  goneAt: number;
}

/** Which seats of one room are here. It is not stored: a room that loads counts absence from then. */
export class Presence {
  readonly #seats: SeatPresence[] = [];
  #countFrom: number;

  constructor(now: number) {
    this.#countFrom = now;
  }

  arrive(seat: number): void {
    this.#of(seat).connections++;
  }

  /** The seat counts as present until `goneAt`, even with no connection left. */
  depart(seat: number, goneAt: number): void {
    const presence = this.#of(seat);
    presence.connections--;
    presence.goneAt = goneAt;
  }

  /** Forgives all absence so far: waiting for an opponent in another tab is no reason to lose. */
  restart(now: number): void {
    this.#countFrom = now;
  }

  awaySince(seat: number, now: number): number | null {
    const { connections, goneAt } = this.#of(seat);
    return connections > 0 || goneAt > now ? null : Math.min(now, Math.max(goneAt, this.#countFrom));
  }

  hasBeenSeen(seat: number): boolean {
    return this.#of(seat).goneAt > 0;
  }

  /** Whether a seat's borrowed presence ran out in this span. */
  lapsedBetween(from: number, to: number): boolean {
    return this.#seats.some(({ connections, goneAt }) => connections === 0 && goneAt > from && goneAt <= to);
  }

  #of(seat: number): SeatPresence {
    return (this.#seats[seat] ??= { connections: 0, goneAt: 0 });
  }
}
