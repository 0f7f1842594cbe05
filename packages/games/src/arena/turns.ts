// How a board moves on: picks, strikes, legs and the clock.
import { foldName, type Context, type State } from '@tiny-robots/engine';
import { Refusal } from '@tiny-robots/protocol';
import { Arena, Move, NotEnoughEnergyError, Robot, type TurnResult } from './model/index.ts';
import type { ArenaRules } from './schemas.ts';
import {
  choicesOf,
  handOf,
  other,
  PICK_ORDER,
  picksMade,
  sideOf,
  type ArenaEnding,
  type ArenaResult,
  type Board,
  type Deal,
  type Fighter,
  type LegResult,
  type MoveSpec,
  type Seat,
} from './view.ts';

export type Draft = State<ArenaRules>;
export type ArenaContext = Context<ArenaRules>;

const BREAK_SECONDS = 5;

/** The parts of a board that each leg starts afresh. */
export function newLeg(
  { sides }: Deal,
  mode: Board['mode'],
  left: Seat,
): Pick<Board, 'phase' | 'left' | 'toMove' | 'robots'> {
  const fighter = (seat: Seat): Fighter => ({
    ...sides[sideOf({ left }, seat)],
    picks: [],
    lastMove: null,
    timeouts: 0,
  });
  const phase = mode === 'draft' ? 'draft' : 'fight';
  const firstSide = phase === 'draft' ? (PICK_ORDER[0] ?? 0) : 0;
  return { phase, left, toMove: sideOf({ left }, firstSide), robots: [fighter(0), fighter(1)] };
}

export function startClock(draft: Draft, context: ArenaContext): void {
  const { turnSeconds } = context.before.shared;
  if (turnSeconds !== null) draft.deadline = context.now + turnSeconds * 1000;
}

export function end(context: ArenaContext, winner: Seat | null, reason: ArenaEnding): void {
  context.finish({ winner, reason });
}

export function nameOf({ before }: ArenaContext, seat: Seat): string {
  return before.players[seat]?.name ?? '';
}

export function pick(draft: Draft, name: string, context: ArenaContext): ArenaResult {
  const board = context.before.shared;
  if (board.phase !== 'draft') throw new Refusal('invalid', 'There is nothing to pick now. Play a move.');
  const picked = findMove(choicesOf(board), name, 'Pick one of').name;
  const nextSide = PICK_ORDER[picksMade(board) + 1];
  draft.shared.robots[board.toMove].picks.push(picked);
  if (nextSide === undefined) draft.shared.phase = 'fight';
  draft.shared.toMove = sideOf(board, nextSide ?? 0);
  draft.turn++;
  startClock(draft, context);
  return { actor: nameOf(context, board.toMove), picked };
}

export function strike(draft: Draft, name: string, context: ArenaContext): TurnResult {
  const board = context.before.shared;
  if (board.phase !== 'fight') throw new Refusal('invalid', 'The draft comes first. Pick a move.');
  const seat = board.toMove;
  const result = playThroughArena(context, findMove(handOf(board, seat), name, 'Your moves are'));

  // Each object that a draft touches is copied, so the actor is left alone when nothing of it changes.
  const { shared } = draft;
  const { energy, lastMove } = board.robots[seat];
  if (result.energyLeft !== energy) shared.robots[seat].energy = result.energyLeft;
  if (result.move !== lastMove) shared.robots[seat].lastMove = result.move;
  shared.robots[other(seat)].shield = result.shieldLeft;
  shared.toMove = other(seat);
  draft.turn = context.before.turn + 1;

  if (result.status === 'running') startClock(draft, context);
  else endLeg(draft, { winner: seat, shieldLeft: board.robots[seat].shield }, context);
  return result;
}

export function startSecondLeg(draft: Draft, context: ArenaContext): void {
  const board = context.before.shared;
  const leg = newLeg(board, board.mode, other(board.left));
  for (const seat of [0, 1] as const) leg.robots[seat].timeouts = board.robots[seat].timeouts;
  Object.assign(draft.shared, leg);
  draft.turn++;
  startClock(draft, context);
}

function findMove(moves: readonly MoveSpec[], name: string, lead: string): MoveSpec {
  const found =
    moves.find((move) => move.name === name) ?? moves.find((move) => foldName(move.name) === foldName(name));
  if (found) return found;
  throw new Refusal('unknown-move', `${lead}: ${moves.map((move) => move.name).join(', ')}.`);
}

function playThroughArena(context: ArenaContext, { name, energyCost, impact }: MoveSpec): TurnResult {
  const board = context.before.shared;
  const restore = (seat: Seat): Robot => {
    const robot = new Robot(nameOf(context, seat), board.sides[sideOf(board, seat)]);
    robot.spendEnergy(robot.energy - board.robots[seat].energy);
    robot.absorbImpact(robot.shield - board.robots[seat].shield);
    return robot;
  };
  const [actor, target] = [board.toMove, other(board.toMove)];
  const lastMoves = [board.robots[actor].lastMove, board.robots[target].lastMove] as const;
  try {
    return new Arena(restore(actor), restore(target), lastMoves).playTurn(new Move(name, energyCost, impact));
  } catch (error) {
    throw error instanceof NotEnoughEnergyError ? new Refusal('not-enough-energy', error.message) : error;
  }
}

function endLeg(draft: Draft, leg: LegResult, context: ArenaContext): void {
  const { series, legs } = context.before.shared;
  if (!series) return end(context, leg.winner, 'knockout');
  draft.shared.legs.push(leg);
  const [first] = legs;
  if (!first) {
    draft.shared.phase = 'break';
    draft.deadline = context.now + BREAK_SECONDS * 1000;
  } else if (first.winner === leg.winner) end(context, leg.winner, 'both-legs');
  else if (first.shieldLeft === leg.shieldLeft) end(context, null, 'draw');
  else end(context, (first.shieldLeft > leg.shieldLeft ? first : leg).winner, 'shield-left');
}
