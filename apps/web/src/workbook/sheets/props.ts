import type { Family } from '@tiny-robots/classroom/view';
import type { GameNumber, Sheet } from '@tiny-robots/classroom/workbook';
import type { Book } from '../book.svelte.ts';

export interface SheetProps {
  book: Book;
  game: GameNumber;
  sheet: Sheet;
  /** The team's generated name. */
  team: string;
  family: Family | null;
  /** `blank` is for a pencil. */
  medium?: 'screen' | 'projector' | 'blank';
}
