import { handOf, impactOf, poolOf } from '@tiny-robots/games/arena/view';
import type { Board, MoveSpec, Seat } from '@tiny-robots/games/arena/view';
import { nameOf, type ArenaView } from './words.ts';

export interface Card {
  move: MoveSpec;
  /** With the combo point, if playing it now would earn one. */
  impact: number;
  combo: boolean;
  tooCostly: boolean;
  /** In a draft, the name of the robot that has picked it. */
  takenBy?: string;
}

export function poolCards(view: ArenaView): Card[] {
  return poolOf(view.shared).map((move) => {
    const owner = view.shared.robots.findIndex(({ picks }) => picks.includes(move.name));
    const takenBy = owner < 0 ? undefined : nameOf(view, owner);
    return { move, impact: move.impact, combo: false, tooCostly: false, takenBy };
  });
}

export function handCards(board: Board, seat: Seat): Card[] {
  const { energy, lastMove } = board.robots[seat];
  return handOf(board, seat).map((move) => {
    const tooCostly = move.energyCost > energy;
    const impact = tooCostly ? move.impact : impactOf(move, lastMove);
    return { move, impact, combo: impact > move.impact, tooCostly };
  });
}

export function describeCard({ move, impact, combo, tooCostly, takenBy }: Card): string {
  return [
    move.name,
    `costs ${move.energyCost} energy`,
    `hits for ${impact}${combo ? ' with the combo' : ''}`,
    tooCostly && 'not enough energy',
    takenBy && `picked by ${takenBy}`,
  ]
    .filter(Boolean)
    .join(', ');
}
