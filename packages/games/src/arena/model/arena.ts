import { impactOf } from './combo.ts';
import { Move } from './move.ts';
import { Robot } from './robot.ts';
import type { TurnResult } from './turn-result.ts';

export class MatchFinishedError extends Error {
  override readonly name = 'MatchFinishedError';
}

export class NotEnoughEnergyError extends Error {
  override readonly name = 'NotEnoughEnergyError';
}

/** Two robots taking turns, the left one first. */
export class Arena {
  #actor: Robot;
  #target: Robot;
  #actorsLastMove: string | null;
  #targetsLastMove: string | null;

  /** `lastMoves` takes up a match in progress, with the robot whose turn it is as `left`. */
  constructor(left: Robot, right: Robot, lastMoves: readonly [string | null, string | null] = [null, null]) {
    if (!(left instanceof Robot && right instanceof Robot)) throw new TypeError('An arena takes two robots');
    if (left.name === right.name) throw new RangeError('An arena takes two robots with different names');
    this.#actor = left;
    this.#target = right;
    this.#actorsLastMove = lastMoves[0];
    this.#targetsLastMove = lastMoves[1];
  }

  get currentRobot(): Robot {
    return this.#actor;
  }

  get winner(): string | null {
    if (!this.#actor.active) return this.#target.name;
    return this.#target.active ? null : this.#actor.name;
  }

  playTurn(move: Move): TurnResult {
    if (!(move instanceof Move)) throw new TypeError('A turn takes a move');
    if (this.winner !== null) throw new MatchFinishedError('The match is over.');
    const actor = this.#actor;
    const target = this.#target;
    if (move.energyCost > actor.energy) {
      throw new NotEnoughEnergyError(
        `${move.name} costs ${move.energyCost} energy, and ${actor.name} has ${actor.energy}.`,
      );
    }

    const impact = impactOf(move, this.#actorsLastMove);
    const energyLeft = actor.spendEnergy(move.energyCost);
    const shieldLeft = target.absorbImpact(impact);
    this.#actor = target;
    this.#target = actor;
    this.#actorsLastMove = this.#targetsLastMove;
    this.#targetsLastMove = move.name;
    return Object.freeze({
      actor: actor.name,
      target: target.name,
      move: move.name,
      impact,
      combo: impact > move.impact,
      energyLeft,
      shieldLeft,
      status: target.active ? 'running' : 'finished',
    });
  }
}
