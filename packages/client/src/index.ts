export { Refusal } from '@tiny-robots/protocol/refusal';
export { Client, newToken } from './client.ts';
export type { LinkStatus } from './link.ts';
export type { Observable } from './observable.ts';
export type { Session, SessionOptions, SessionState } from './session.ts';
export { framesOf, viewAfter, type Frame } from './updates.ts';
