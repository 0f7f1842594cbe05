import type { Game } from '@tiny-robots/engine';
import { arena } from './arena/game.ts';
import { dinosaurs } from './dinosaurs/game.ts';
import { factoryGames } from './factory/index.ts';
import { rescue } from './rescue/game.ts';

export { arena, dinosaurs, rescue };

/** Every game that the server offers. The conformance suite runs each of them. */
export const catalogue: readonly Game[] = [arena, dinosaurs, rescue, ...factoryGames];
