import { trimmedName, wholeNumber } from './checks.ts';

export const ROBOT_POINTS = { min: 1, max: 20, standard: 10 } as const;

/** An entity: two robots are the same only if they are one object. */
export class Robot {
  readonly #name: string;
  #energy: number;
  #shield: number;

  constructor(name: string, points: { energy?: number; shield?: number } = {}) {
    const { min, max, standard } = ROBOT_POINTS;
    const { energy = standard, shield = standard } = points;
    this.#name = trimmedName(name);
    this.#energy = wholeNumber('Energy', energy, min, max);
    this.#shield = wholeNumber('Shield', shield, min, max);
  }

  get name(): string {
    return this.#name;
  }

  get energy(): number {
    return this.#energy;
  }

  get shield(): number {
    return this.#shield;
  }

  get active(): boolean {
    return this.#shield > 0;
  }

  spendEnergy(amount: number): number {
    return (this.#energy -= wholeNumber('Energy spent', amount, 0, this.#energy));
  }

  absorbImpact(amount: number): number {
    return (this.#shield = Math.max(0, this.#shield - wholeNumber('Impact', amount, 0)));
  }
}
