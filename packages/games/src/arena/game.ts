import type { Game, Lapse, Viewer } from '@tiny-robots/engine';
import { Refusal, WAITS } from '@tiny-robots/protocol';
import { arenaAction, arenaOptions, type ArenaRules } from './schemas.ts';
import { chooseMove } from './strategy/bots.ts';
import { fairDeal } from './strategy/deal.ts';
import { findMistakes } from './strategy/review.ts';
import { end, nameOf, newLeg, pick, startClock, startSecondLeg, strike } from './turns.ts';
import type { ArenaContext, Draft } from './turns.ts';
import {
  actionFor,
  choicesOf,
  CLASSIC_MOVES,
  other,
  ROBOT_POINTS,
  sideOf,
  TIMEOUTS_TO_LOSE,
  type ArenaAction,
  type ArenaResult,
  type Board,
  type Deal,
  type Seat,
} from './view.ts';

const CONTEST_TURN_SECONDS = 20;

export const arena: Game<ArenaRules> = {
  id: 'arena',
  title: 'Arena',
  summary: 'Two robots take turns to spend energy and break the other’s shield.',
  family: 'Robot duels',
  factory: false,
  version: 1,
  options: arenaOptions,
  action: arenaAction,
  quickOptions: { mode: 'draft', turnSeconds: 30 },
  presets: [
    { title: 'Arena: draft', options: { mode: 'draft' } },
    { title: 'Arena: classic', options: { mode: 'classic' } },
  ],
  rematch: true,

  seating: () => ({ min: 2, max: 2 }),
  start(options, random) {
    const { mode, turnSeconds = null, series = false } = options;
    const deal = mode === 'draft' ? fairDeal(random) : classicDeal(options);
    const shared = { mode, turnSeconds, series, ...deal, ...newLeg(deal, mode, 0), legs: [] };
    return { shared };
  },
  startsSlowly: ({ mode }) => mode === 'draft',

  join(draft, _seat, context) {
    const { opponent } = context.before.ledger.options;
    if (opponent && draft.players.length === 1) context.seatBot(opponent);
  },
  // Whoever strikes first wins a classic duel, so each player gets a leg on that side.
  contestOptions: (options) => ({
    ...options,
    series: options.mode === 'classic' || options.series === true,
    turnSeconds: options.turnSeconds ?? CONTEST_TURN_SECONDS,
  }),
  begin: startClock,
  takesEarly: ({ type }) => type === 'cancel' || type === 'add-bot',
  play: (draft, actor, action, context) => ({
    result: act(draft, actor, action, context),
    audience: 'everyone',
  }),
  timeout,

  legal: ({ shared }, { seat }) =>
    seat === shared.toMove ? choicesOf(shared).map((move) => actionFor(shared, move)) : [],

  choose: ({ shared }, _seat, level, random) => actionFor(shared, chooseMove(shared, level, random)),
  review: findMistakes,
  score: ({ shared }, seat) => score(shared, seat as Seat),
  closeness: ({ shared }) => closeness(shared),
};

function classicDeal({ left, right, moves }: ArenaRules['options']): Deal {
  const standard = { energy: ROBOT_POINTS.standard, shield: ROBOT_POINTS.standard };
  return { sides: [left ?? standard, right ?? standard], moves: moves ?? [...CLASSIC_MOVES] };
}

function act(draft: Draft, actor: Viewer, action: ArenaAction, context: ArenaContext): ArenaResult {
  if (actor.seat === null) throw new Refusal('forbidden', 'Only the two players act in a duel.');
  const seat = actor.seat as Seat;
  const { shared: board, status } = context.before;
  switch (action.type) {
    case 'move':
    case 'pick':
      if (board.phase === 'break') throw new Refusal('not-your-turn', 'The second leg starts in a moment.');
      if (seat !== board.toMove)
        throw new Refusal('not-your-turn', `It is ${nameOf(context, board.toMove)}’s turn.`);
      if (board.robots[seat].timeouts > 0) draft.shared.robots[seat].timeouts = 0;
      return (action.type === 'move' ? strike : pick)(draft, action.move, context);
    case 'resign':
      end(context, other(seat), 'resignation');
      break;
    case 'claim':
      claim(seat, context);
      break;
    case 'cancel':
    case 'add-bot':
      if (status !== 'waiting') throw new Refusal('stale', 'The match has already started.');
      if (action.type === 'cancel') end(context, null, 'cancelled');
      else context.seatBot(action.level);
  }
  return { actor: nameOf(context, seat) };
}

function claim(seat: Seat, context: ArenaContext): void {
  if (context.before.shared.turnSeconds !== null) {
    throw new Refusal('forbidden', 'This match has a clock, which plays for anyone who is away.');
  }
  if (context.awayFor(other(seat)) < WAITS.claimAfter * 1000) {
    throw new Refusal(
      'forbidden',
      `You can claim the win once the other player has been away for ${WAITS.claimAfter} seconds.`,
    );
  }
  end(context, seat, 'absence');
}

function timeout(draft: Draft, context: ArenaContext): Lapse<ArenaRules> {
  const board = context.before.shared;
  if (board.phase === 'break') {
    startSecondLeg(draft, context);
    return { type: 'leg' };
  }
  const seat = board.toMove;
  if (++draft.shared.robots[seat].timeouts >= TIMEOUTS_TO_LOSE) {
    end(context, other(seat), 'timeout');
    return { type: 'timeout', seat };
  }
  const drafting = board.phase === 'draft';
  const move = choicesOf(board).find(({ energyCost }) => drafting || energyCost === 0);
  if (!move) throw new Error('Every hand has a free move, and every draft an open pick');
  const result = (drafting ? pick : strike)(draft, move.name, context);
  return { type: 'timeout', seat, action: actionFor(board, move), result };
}

function shieldShare(board: Board, seat: Seat): number {
  return board.robots[seat].shield / board.sides[sideOf(board, seat)].shield;
}

/** 200 and the shield left for each leg won; for a leg in play or just lost, the percentage of shield broken. */
function score(board: Board, seat: Seat): number {
  const forWin = (shieldLeft: number): number => 200 + shieldLeft;
  const isSecondLeg = board.left === 1;
  const [first] = board.legs;
  const earlier = isSecondLeg && first?.winner === seat ? forWin(first.shieldLeft) : 0;
  const broken = 1 - shieldShare(board, other(seat));
  return earlier + (broken === 1 ? forWin(board.robots[seat].shield) : Math.round(100 * broken));
}

/** From the shields alone, since the solver's opinion would be a hint. Level and late is closest. */
function closeness(board: Board): number {
  const [first, second] = [shieldShare(board, 0), shieldShare(board, 1)];
  return (1 - Math.abs(first - second)) * (1 - (first + second) / 4);
}
