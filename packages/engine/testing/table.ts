import { legalFor, openRoom, passDeadline, playAction, takeSeats, viewOf } from '../src/index.ts';
import type { Entry, Game, RuleTypes, State, Step, Viewer } from '../src/index.ts';

export const HOST: Viewer = { seat: null, host: true };
export const atSeat = (seat: number): Viewer => ({ seat, host: false });

/** A room without a server: the engine, a log and a clock to set. */
export class Table<G extends RuleTypes = RuleTypes> {
  readonly game: Game<G>;
  readonly log: Entry[] = [];
  state!: State<G>;
  now = 1_000_000;
  /** By seat, in milliseconds. */
  away: number[] = [];

  constructor(game: Game<G>, options: unknown = {}, seed = 'seed') {
    this.game = game;
    const plan = {
      options: game.options.parse(options),
      seed,
      hostKey: 'host key',
      listed: false,
      newcomers: [],
    };
    this.#keep(openRoom(game, plan, this.now));
  }

  get moment() {
    return {
      now: this.now,
      awaySince: (seat: number) => (this.away[seat] ? this.now - this.away[seat] : null),
    };
  }

  join(...names: string[]): this {
    for (const name of names)
      this.#keep(takeSeats(this.game, this.state, [{ name, key: `key of ${name}` }], this.moment));
    return this;
  }

  play(actor: number | Viewer, action: unknown, turn?: number): G['result'] {
    const viewer = typeof actor === 'number' ? atSeat(actor) : actor;
    return this.#keep(playAction(this.game, this.state, viewer, { action, turn }, this.moment)).result;
  }

  /** Moves the clock to the deadline and lets it pass. */
  timeOut(): Entry {
    if (this.state.deadline === null) throw new Error('There is no deadline');
    this.now = this.state.deadline;
    return this.#keep(passDeadline(this.game, this.state, this.moment));
  }

  legal(seat: number) {
    return legalFor(this.game, this.state, atSeat(seat));
  }

  view(seat: number) {
    return viewOf(this.state, atSeat(seat));
  }

  #keep({ state, change }: Step<G>): Entry {
    const entry = { seq: this.log.length + 1, at: this.now, version: this.game.version, ...change };
    this.state = state;
    this.log.push(entry);
    return entry;
  }
}

/** The code with which `request` is refused, or undefined if it is not. */
export function refusalOf(request: () => unknown): string | undefined {
  try {
    request();
  } catch (error) {
    if ((error as Error).name !== 'Refusal') throw error;
    return (error as { code: string }).code;
  }
}
