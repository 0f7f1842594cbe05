// How a player without a solver chooses: now by a rule of thumb, now at random.
import type { Random } from '@tiny-robots/engine';
import { GUARD_TAP, impactOf, other, type Deal, type MoveSpec, type Side } from '../view.ts';
import { turnsToWin } from './solver.ts';

/** The share of choices that each kind of player makes by the rule of thumb. */
export const SKILL = { random: 0, easy: 0.3, medium: 0.75 } as const;

/** A pick appeals by how quickly it would win if it were the only one. */
export function pickAppeal({ sides }: Deal, side: Side): (move: MoveSpec) => number {
  const known = new Map<MoveSpec, number>();
  return (move) => {
    const turns =
      known.get(move) ?? turnsToWin([move, GUARD_TAP], sides[side].energy, sides[other(side)].shield, null);
    known.set(move, turns);
    return -turns;
  };
}

/** A strike appeals by how hard it hits now. */
export function strikeAppeal(lastMove: string | null): (move: MoveSpec) => number {
  return (move) => impactOf(move, lastMove);
}

export function chooseByInstinct<Choice extends MoveSpec>(
  choices: readonly Choice[],
  appeal: (move: MoveSpec) => number,
  skill: number,
  random: Random,
): Choice {
  if (random.fraction() >= skill) return random.pick(choices);
  const most = Math.max(...choices.map(appeal));
  return random.pick(choices.filter((move) => appeal(move) === most));
}
