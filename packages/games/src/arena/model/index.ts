export { Arena, MatchFinishedError, NotEnoughEnergyError } from './arena.ts';
export { Move } from './move.ts';
export { Robot } from './robot.ts';
export type { TurnResult } from './turn-result.ts';
