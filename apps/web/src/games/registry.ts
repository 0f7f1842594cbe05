import { LISTINGS } from '@tiny-robots/games/factory/view';
import type { GameScreens } from './contract.ts';

/** By game id. Each is fetched when a room first needs it. */
const GAMES: Record<string, () => Promise<{ screens: unknown }>> = {
  arena: () => import('./arena/screens.ts'),
  dinosaurs: () => import('./dinosaurs/screens.ts'),
  questions: () => import('./questions/screens.ts'),
  rescue: () => import('./rescue/screens.ts'),
  ...Object.fromEntries(
    LISTINGS.map(({ id }) => [id, async () => (await import('./factory/screens.ts')).factoryScreens(id)]),
  ),
};

const loaded = new Map<string, Promise<GameScreens>>();

async function load(game: string): Promise<GameScreens> {
  const module = await GAMES[game]?.();
  if (!module) throw new Error(`There is no board for ${game}`);
  // The server pairs a game's id with its views, which the type checker cannot see from here.
  return module.screens as GameScreens;
}

/** Gives the same promise each time, so that a page that awaits it is not drawn afresh. */
export function screensOf(game: string): Promise<GameScreens> {
  const screens = loaded.get(game) ?? load(game);
  loaded.set(game, screens);
  return screens;
}
