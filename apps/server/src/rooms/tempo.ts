import {
  legalFor,
  scoresOf,
  SPECTATOR,
  viewOf,
  type Entry,
  type Game,
  type Glimpse,
  type State,
} from '@tiny-robots/engine';

/** How briskly a child room's seats are playing, for its parent to see. It is not stored. */
export class Tempo {
  readonly #actedAt: number[] = [];
  #turn = 0;
  #turnBeganAt: number;

  constructor(now: number) {
    this.#turnBeganAt = now;
  }

  /** A turn that the clock plays starts no new wait, or a player who has wandered off would never look idle. */
  note({ type, seat }: Entry, { turn }: State, now: number): void {
    if ((type === 'turn' || type === 'join') && seat !== undefined) this.#actedAt[seat] = now;
    if (type === 'resume' || (turn !== this.#turn && type !== 'timeout')) this.#turnBeganAt = now;
    this.#turn = turn;
  }

  glimpse(game: Game, state: State, now: number): Glimpse {
    const thinkingFor = state.players.map((_player, seat) =>
      legalFor(game, state, { seat, host: false })?.length === 0
        ? null
        : now - Math.max(this.#turnBeganAt, this.#actedAt[seat] ?? 0),
    );
    const closeness = game.closeness?.(viewOf(state, SPECTATOR)) ?? 0;
    return {
      members: state.ledger.ward?.members ?? [],
      scores: scoresOf(game, state),
      thinkingFor,
      closeness,
    };
  }
}
