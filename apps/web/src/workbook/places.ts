// A workbook keeps its place in the address, so that back and reload work.
import { GAME_NUMBERS, SHEETS, type GameNumber, type Sheet } from '@tiny-robots/classroom/workbook';
import { router } from '../app/router.svelte.ts';

export interface Place {
  game: GameNumber;
  sheet: Sheet;
}

export const numberOf = (sheet: Sheet): number => SHEETS.indexOf(sheet) + 1;

export function placeAt(game: unknown, sheet: unknown): Place {
  return {
    game: GAME_NUMBERS.find((each) => each === Number(game)) ?? 1,
    sheet: SHEETS[Number(sheet) - 1] ?? (SHEETS[0] as Sheet),
  };
}

export const currentPlace = (): Place => placeAt(router.query('game'), router.query('sheet'));

/** The present address with these things changed, or taken away. */
export function pathTo(changes: Record<string, string | number | null>): string {
  const query = new URLSearchParams(router.search);
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) query.delete(key);
    else query.set(key, `${value}`);
  }
  return `${router.path}?${query}`;
}

export const PAINTS: Record<Sheet['id'], string> = {
  idea: 'var(--energy)',
  io: 'var(--shield)',
  classes: 'var(--combo)',
  flowchart: 'var(--mint)',
  features: 'var(--shield)',
  bugs: 'var(--impact)',
  poster: 'var(--energy)',
};
