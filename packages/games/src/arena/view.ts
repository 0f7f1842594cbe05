// What a client may know of Arena: its types, and ways to read a board. Nothing here judges or solves.
import type { BotLevel } from '@tiny-robots/protocol';
import type { TurnResult } from './model/turn-result.ts';

export { impactOf } from './model/combo.ts';
export { ROBOT_POINTS } from './model/robot.ts';
export { MOVE_NAMES, type DealtMoveName } from './move-names.ts';
export type { TurnResult };

export type Seat = 0 | 1;
/** 0 is the left side, which strikes first. */
export type Side = 0 | 1;

export interface MoveSpec {
  name: string;
  energyCost: number;
  impact: number;
}

export interface RobotSpec {
  energy: number;
  shield: number;
}

export interface Fighter extends RobotSpec {
  picks: string[];
  lastMove: string | null;
  /** Turns in a row that the clock has played. */
  timeouts: number;
}

export interface Deal {
  /** How the left and the right robot start. */
  sides: [RobotSpec, RobotSpec];
  /** In a draft, the free move is everyone's and the rest are the pool. */
  moves: MoveSpec[];
}

export interface LegResult {
  winner: Seat;
  shieldLeft: number;
}

export interface Board extends Deal {
  mode: 'classic' | 'draft';
  turnSeconds: number | null;
  series: boolean;
  /** `break` is the pause between the legs of a series. */
  phase: 'draft' | 'fight' | 'break';
  /** The seat that plays the left side in this leg. */
  left: Seat;
  toMove: Seat;
  /** By seat. */
  robots: [Fighter, Fighter];
  legs: LegResult[];
}

export type ArenaAction =
  | { type: 'move'; move: string }
  | { type: 'pick'; move: string }
  | { type: 'resign' }
  | { type: 'claim' }
  | { type: 'cancel' }
  | { type: 'add-bot'; level: BotLevel };

/** A move gives a TurnResult, a pick names its move, and every other action only its actor. */
export type ArenaResult = TurnResult | { actor: string; picked: string } | { actor: string };

/** The values of `outcome.reason`. The last three end a series. */
export type ArenaEnding =
  | 'knockout'
  | 'resignation'
  | 'timeout'
  | 'absence'
  | 'cancelled'
  | 'expired'
  | 'both-legs'
  | 'shield-left'
  | 'draw';

export interface ArenaTypes {
  shared: Board;
  own: never;
  host: never;
  action: ArenaAction;
  result: ArenaResult;
}

export const GUARD_TAP: MoveSpec = { name: 'Guard Tap', energyCost: 0, impact: 1 };

export const CLASSIC_MOVES: readonly MoveSpec[] = [
  { name: 'Jab', energyCost: 2, impact: 3 },
  { name: 'Spark', energyCost: 1, impact: 2 },
  GUARD_TAP,
];

/** The right side picks first, to make up for striking second. */
export const PICK_ORDER: readonly Side[] = [1, 0, 0, 1, 1, 0];

export const TIMEOUTS_TO_LOSE = 3;

export function other(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** The side that a seat plays in this leg; equally, the seat that plays a side. */
export function sideOf(board: Pick<Board, 'left'>, seat: Seat): Side {
  return board.left === 0 ? seat : other(seat);
}

/** The moves that a seat holds, affordable or not. */
export function handOf(board: Board, seat: Seat): MoveSpec[] {
  if (board.mode === 'classic') return board.moves;
  const { picks } = board.robots[seat];
  return board.moves.filter((move) => move.energyCost === 0 || picks.includes(move.name));
}

/** The moves that a draft offers, picked or not. */
export function poolOf(deal: Deal): MoveSpec[] {
  return deal.moves.filter((move) => move.energyCost > 0);
}

export function picksMade({ robots }: Board): number {
  return robots[0].picks.length + robots[1].picks.length;
}

/** What the seat to move can pick or afford now. */
export function choicesOf(board: Board): MoveSpec[] {
  const { phase, robots, toMove } = board;
  if (phase === 'break') return [];
  if (phase === 'fight')
    return handOf(board, toMove).filter((move) => move.energyCost <= robots[toMove].energy);
  return poolOf(board).filter((move) => !robots.some(({ picks }) => picks.includes(move.name)));
}

/** The action that takes one of `choicesOf(board)`. */
export function actionFor({ phase }: Board, move: MoveSpec): ArenaAction {
  return { type: phase === 'draft' ? 'pick' : 'move', move: move.name };
}
