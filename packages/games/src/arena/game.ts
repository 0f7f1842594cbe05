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

/** From the shields alone, since the solver's opinion would be a hint. Level and late is closest. */
function closeness(board: Board): number {
  const share = (seat: Seat): number => board.robots[seat].shield / board.sides[sideOf(board, seat)].shield;
  const level = 1 - Math.abs(share(0) - share(1));
  return level * (1 - (share(0) + share(1)) / 4);
}
