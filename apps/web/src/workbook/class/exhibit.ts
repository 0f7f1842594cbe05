// The sheet on the projector is a copy, so nothing that is typed afterwards shows until the teacher picks it again.
import { EXHIBIT_DOCUMENT, type FamilyId } from '@tiny-robots/classroom/view';
import type { Entries } from '@tiny-robots/classroom/workbook';
import { choose, documents, type ClassKeys } from '../book.svelte.ts';

export interface Exhibit {
  team: string;
  family: FamilyId | null;
  game: number;
  sheet: number;
  entries: Entries;
}

const KEY = 'sheet';

export const exhibitIn = (entries: Entries): Exhibit | null =>
  JSON.parse(entries[KEY] ?? 'null') as Exhibit | null;

/** Resolves once it is stored. */
export async function copyToProjector(keys: ClassKeys, exhibit: Exhibit): Promise<void> {
  const { document, giveBack } = documents.borrow({ ...keys, name: EXHIBIT_DOCUMENT });
  try {
    // Written after the last copy has arrived, so that it is sure to replace it.
    const { refusal } = await document.state.until(({ phase }) => phase !== 'syncing');
    if (refusal) throw refusal;
    choose(document.doc, { [KEY]: JSON.stringify(exhibit) });
    await document.saved();
  } finally {
    giveBack();
  }
}
