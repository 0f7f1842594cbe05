import { parse, Refusal, WAITS, type Patch } from '@tiny-robots/protocol';
import { create } from 'mutative';
import { DraftContext, type Moment, type Newcomer } from './context.ts';
import type { Game } from './game.ts';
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
  const [state, patch] = finalize() as [State<G>, Patch, Patch];
  change.patch = patch;
  return { state, change };
}

export interface RoomPlan<Options = unknown> {
  options: Options;
  seed: string;
  hostKey: string | null;
  listed: boolean;
  /** Those who are seated from the first entry on. */
  newcomers: Newcomer[];
}

/** A room's first entry, whose patch holds the whole state. */
export function openRoom<G extends RuleTypes>(
  game: Game<G>,
  plan: RoomPlan<G['options']>,
  now: number,
): Step<G> {
  const { options, seed, hostKey, listed, newcomers } = plan;
  const seating = game.seating(options);
  const parts = game.start(options, new Random(seed));
  let state: State<G> = {
    status: 'waiting',
    outcome: null,
    players: [],
    listed,
    turn: 1,
    deadline: listed ? now + WAITS.quickMatch * 1000 : null,
    rematch: [],
    next: null,
    own: {},
    ...parts,
    ledger: { options, seating, seed, streams: 1, hostKey, seatKeys: [], outbox: [] },
  };
  if (newcomers.length > 0) state = takeSeats(game, state, newcomers, { now }).state;
  return { state, change: { type: 'open', patch: [{ op: 'replace', path: [], value: state }] } };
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
  if (intention.turn !== undefined && intention.turn !== state.turn) {
    throw new Refusal(
      'stale',
      `That was meant for turn ${intention.turn}, and it is now turn ${state.turn}.`,
    );
  }
  return step(game, state, moment, (draft, context) => {
    const { result, audience } = game.play(draft, actor, action, context);
    const change: Omit<Change, 'patch'> = { type: 'turn', action, result };
    if (actor.seat !== null) change.seat = actor.seat;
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
