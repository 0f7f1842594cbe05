/** What one accepted turn did. It is frozen. */
export interface TurnResult {
  readonly actor: string;
  readonly target: string;
  readonly move: string;
  /** With the combo point, and not capped by the shield. */
  readonly impact: number;
  readonly combo: boolean;
  /** The actor's. */
  readonly energyLeft: number;
  /** The target's. */
  readonly shieldLeft: number;
  readonly status: 'running' | 'finished';
}
