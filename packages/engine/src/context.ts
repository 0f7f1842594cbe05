import { Refusal, type BotLevel, type Outcome, type Player } from '@tiny-robots/protocol';
import type { Context, Game } from './game.ts';
import { foldName } from './names.ts';
import type { Glimpse } from './parent.ts';
import { Random } from './random.ts';
import { robotName } from './robot-names.ts';
import type { RuleTypes, State } from './state.ts';

/** What the server knows at the moment of an entry. */
export interface Moment {
  now: number;
  date?: number;
  /** Null while the seat is present. */
  awaySince?: (seat: number) => number | null;
  hasBeenSeen?: (seat: number) => boolean;
  glimpse?: (child: string) => Glimpse | undefined;
}

export interface Newcomer extends Partial<Player> {
  /** The hash of the seat's token. */
  key: string | null;
}

/** The engine's side of one entry: the rules' context, and the seating that it shares with them. */
export class DraftContext<G extends RuleTypes> implements Context<G> {
  readonly now: number;
  readonly date: number;
  readonly before: State<G>;
  readonly #game: Game<G>;
  readonly #draft: State<G>;
  readonly #moment: Moment;
  #random: Random | undefined;
  /** Kept beside the draft, since reading a few hundred names through it for each new seat is slow. */
  #names: string[] | undefined;

  constructor(game: Game<G>, before: State<G>, draft: State<G>, moment: Moment) {
    this.now = moment.now;
    this.date = moment.date ?? moment.now;
    this.before = before;
    this.#game = game;
    this.#draft = draft;
    this.#moment = moment;
  }

  /** The stream is counted in the draft, so a refusal uses none up. */
  get random(): Random {
    return (this.#random ??= new Random(this.before.ledger.seed, this.#draft.ledger.streams++));
  }

  awayFor(seat: number): number {
    return this.now - (this.#moment.awaySince?.(seat) ?? this.now);
  }

  isPresent(seat: number): boolean {
    return (this.#moment.awaySince?.(seat) ?? null) === null;
  }

  hasBeenSeen(seat: number): boolean {
    return this.isPresent(seat) || (this.#moment.hasBeenSeen?.(seat) ?? true);
  }

  glimpse(child: string): Glimpse | undefined {
    return this.#moment.glimpse?.(child);
  }

  addSeat(): number {
    return this.#sit({ key: null });
  }

  seatBot(level: BotLevel): void {
    this.seatAll([{ bot: level, key: null }]);
  }

  /** Everyone sits down before the game hears of any, so that it does not fill their seats with bots. */
  seatAll(newcomers: readonly Newcomer[]): void {
    const draft = this.#draft;
    for (const seat of newcomers.map((newcomer) => this.#sit(newcomer))) this.#game.join?.(draft, seat, this);
    const { min, hostStarts } = this.before.ledger.seating;
    if (!hostStarts && draft.players.length >= min) this.begin();
  }

  begin(): void {
    const draft = this.#draft;
    if (draft.status !== 'waiting') return;
    const { min } = this.before.ledger.seating;
    if (draft.players.length < min)
      throw new Refusal('not-started', `It takes ${min} or more players to start.`);
    draft.status = 'running';
    draft.deadline = null;
    this.#game.begin?.(draft, this);
  }

  finish(outcome: Outcome): void {
    this.#draft.status = 'finished';
    this.#draft.outcome = outcome;
    this.#draft.deadline = null;
  }

  #sit({ name, bot, key }: Newcomer): number {
    const { players, ledger } = this.#draft;
    const { max } = this.before.ledger.seating;
    if (players.length >= max) throw new Refusal('full', `All ${max} seats are taken.`);
    const names = (this.#names ??= this.before.players.map((player) => player.name));
    if (name !== undefined && names.map(foldName).includes(foldName(name))) {
      throw new Refusal('name-taken', 'Someone in this room has that name. Choose another.');
    }
    const given = name ?? robotName(this.random, names);
    players.push({ name: given, ...(bot && { bot }) });
    ledger.seatKeys.push(key);
    return names.push(given) - 1;
  }
}
