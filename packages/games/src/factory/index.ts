import type { Game } from '@tiny-robots/engine';
import * as exported from './games.ts';
import { LISTINGS } from './listing.ts';

const games: Game[] = Object.values(exported);

/** In the order of their listing. Robot Rescue has a frame of its own and is not among them. */
export const factoryGames = LISTINGS.map(({ id }) => games.find((game) => game.id === id) as Game);
