import { parse, Refusal, WAITS, type Patch } from '@tiny-robots/protocol';
import { create } from 'mutative';
import { DraftContext, type Moment, type Newcomer } from './context.ts';
import { giveSeat } from './door.ts';
import type { Claim, Game, Opening } from './game.ts';
import { post } from './parent.ts';
import { Random } from './random.ts';
import type { Change, RuleTypes, State, Step, Viewer } from './state.ts';

const WITH_PATCHES = { enablePatches: { arrayLengthAssignment: false } } as const;

/** Runs `recipe` on a draft. If it throws, nothing has changed. */
export function step<G extends RuleTypes>(
  game: Game<G>,
  before: State<G>,
  moment: Moment,
  recipe: (draft: State<G>, context: DraftContext<G>) => Omit<Change, 'patch'>,
): Step<G> {
  const [drafted, finalize] = create(before, WITH_PATCHES);
  const draft = drafted as State<G>;
  const change = recipe(draft, new DraftContext(game, before, draft, moment)) as Change;
  if (before.ledger.ward) mindParent(before, draft, moment);
  const [state, patch] = finalize() as [State<G>, Patch, Patch];
  change.patch = patch;
  return { state, change };
}

/** What a child room does after its rules, which know nothing of parents. */
function mindParent(before: State, draft: State, { now }: Moment): void {
  const { deadline, status } = draft;
  const timeFactor = before.ledger.ward?.timeFactor ?? 1;
  if (deadline !== null && deadline !== before.deadline && before.status !== 'paused') {
    draft.deadline = Math.round(now + (deadline - now) * timeFactor);
  }
  if (status === 'finished' && before.status !== 'finished') post(draft, { type: 'report' });
}

export interface RoomPlan<Options = unknown> {
  options: Options;
  seed: string;
  hostKey: string | null;
  listed: boolean;
  /** Those who are seated from the first entry on. */
  newcomers?: Newcomer[];
}

export function startGame<G extends RuleTypes>(
  game: Game<G>,
  options: G['options'],
  seed: string,
): Opening<G> {
  return game.start(options, new Random(seed));
}

export function newState<G extends RuleTypes>(
  game: Game<G>,
  opening: Opening<G>,
  { options, seed, hostKey, listed }: RoomPlan<G['options']>,
  { now }: Moment,
): State<G> {
  const seating = game.seating(options);
  const state: State<G> = {
    status: 'waiting',
    outcome: null,
    players: [],
    listed,
    parent: null,
    turn: 1,
    deadline: listed ? now + WAITS.quickMatch * 1000 : null,
    rematch: [],
    next: null,
    own: {},
    ...opening,
    ledger: { options, seating, seed, streams: 1, hostKey, seatKeys: [], outbox: {}, errands: 0 },
  };
  if (game.register) {
    state.status = 'running';
    state.personal = {};
    state.ledger.door = { guests: [], retired: {}, revocations: 0, codes: 0 };
  }
  return state;
}

/** A room's first entry, whose patch holds the whole state. */
export function firstStep<G extends RuleTypes>(state: State<G>): Step<G> {
  return { state, change: { type: 'open', patch: [{ op: 'replace', path: [], value: state }] } };
}

/** Pass `opening` if `startGame` has already run on another thread. */
export function openRoom<G extends RuleTypes>(
  game: Game<G>,
  plan: RoomPlan<G['options']>,
  now: number,
  opening = startGame(game, plan.options, plan.seed),
): Step<G> {
  const state = newState(game, opening, plan, { now });
  return firstStep(plan.newcomers?.length ? takeSeats(game, state, plan.newcomers, { now }).state : state);
}

/** The change names the first of the seats taken. */
export function takeSeats<G extends RuleTypes>(
  game: Game<G>,
  state: State<G>,
  newcomers: readonly Newcomer[],
  moment: Moment,
): Step<G> {
  refuseIfFinished(state);
  return step(game, state, moment, (_draft, context) => {
    context.seatAll(newcomers);
    return { type: 'join', seat: state.players.length };
  });
}

/** Joins a room that keeps a register. If the change has no seat, its result is the refusal to pass on. */
export function claimSeat<G extends RuleTypes>(
  game: Game<G>,
  state: State<G>,
  claim: Claim,
  key: string,
  moment: Moment,
): Step<G> {
  return step(game, state, moment, (draft, context) => {
    const seat = game.register?.admit(draft, claim, context);
    if (typeof seat !== 'number') return { type: 'turned-away', result: seat?.toJSON(), private: true };
    giveSeat(draft, seat, key);
    return { type: 'join', seat, private: true };
  });
}

export interface Intention {
  action: unknown;
  /** The turn that the actor was looking at. */
  turn?: number | undefined;
}

export function playAction<G extends RuleTypes>(
  game: Game<G>,
  state: State<G>,
  actor: Viewer,
  intention: Intention,
  moment: Moment,
): Step<G> {
  refuseIfFinished(state);
  const action = parse(game.action, intention.action, 'action');
  if (state.status === 'waiting' && !game.takesEarly?.(action)) {
    throw new Refusal('not-started', 'The game has not started yet.');
  }
  if (state.status === 'paused') throw new Refusal('paused', 'The game is paused.');
  if (intention.turn !== undefined && intention.turn !== state.turn) {
    throw new Refusal(
      'stale',
      `That was meant for turn ${intention.turn}, and it is now turn ${state.turn}.`,
    );
  }
  return step(game, state, moment, (draft, context) => {
    const { result, audience } = game.play(draft, actor, action, context);
    const change: Omit<Change, 'patch'> = { type: 'turn', action, result };
    if (actor.seat !== null) {
      change.seat = actor.seat;
      if (state.ledger.ward?.acted.includes(actor.seat) === false) draft.ledger.ward?.acted.push(actor.seat);
    }
    if (audience === 'author') change.private = true;
    return change;
  });
}

/** The entry for a deadline that has passed. */
export function passDeadline<G extends RuleTypes>(game: Game<G>, state: State<G>, moment: Moment): Step<G> {
  return step(game, state, moment, (draft, context) => {
    draft.deadline = null;
    if (state.status !== 'waiting') return game.timeout?.(draft, context) ?? { type: 'timeout' };
    context.finish({ winner: null, reason: 'expired' });
    return { type: 'expire' };
  });
}

function refuseIfFinished(state: State): void {
  if (state.status === 'finished') throw new Refusal('finished', 'The game is over.');
}
