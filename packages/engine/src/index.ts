export { eventsOf, legalFor, viewOf } from './audience.ts';
export type { Moment, Newcomer } from './context.ts';
export type * from './game.ts';
export * from './log.ts';
export { displayName, foldName } from './names.ts';
export { Random } from './random.ts';
export * from './rematch.ts';
export * from './state.ts';
export { openRoom, passDeadline, playAction, takeSeats, type Intention, type RoomPlan } from './steps.ts';
