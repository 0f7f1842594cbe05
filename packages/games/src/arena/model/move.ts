import { trimmedName, wholeNumber } from './checks.ts';

/** A value: it cannot change, and moves with the same fields are equal. */
export class Move {
  readonly name: string;
  readonly energyCost: number;
  readonly impact: number;

  constructor(name: string, energyCost: number, impact: number) {
    this.name = trimmedName(name);
    this.energyCost = wholeNumber('Energy cost', energyCost, 0);
    this.impact = wholeNumber('Impact', impact, 0);
    if (energyCost === 0 && impact === 0) throw new RangeError('A move has a cost, an impact or both');
    Object.freeze(this);
  }

  equals(other: Move): boolean {
    return this.name === other.name && this.energyCost === other.energyCost && this.impact === other.impact;
  }
}
