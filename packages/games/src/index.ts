import type { Game } from '@tiny-robots/engine';
import { arena } from './arena/game.ts';

export { arena };

/** Every game that the server offers. The conformance suite runs each of them. */
export const catalogue: readonly Game[] = [arena];
