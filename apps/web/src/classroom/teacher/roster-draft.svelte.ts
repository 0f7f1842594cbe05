import {
  guessLayout,
  previewOf,
  sheetFromFile,
  sheetFromText,
  type Layout,
  type Sheet,
} from '@tiny-robots/classroom/roster';
import type { Roster } from '@tiny-robots/classroom/view';
import { SvelteSet } from 'svelte/reactivity';
import { asRefusal } from '../../app/task.svelte.ts';

/** A roster between being read and being sent. */
export class RosterDraft {
  sheet = $state.raw<Sheet>([]);
  problem = $state('');
  /** Lines that the teacher has left out. */
  readonly unticked = new SvelteSet<number>();
  layout = $derived<Layout>(guessLayout(this.sheet));
  readonly preview = $derived(previewOf(this.sheet, this.layout));

  get roster(): Roster {
    const students = this.preview.students.filter(({ line }) => !this.unticked.has(line));
    return {
      columns: this.preview.columns,
      students: students.map(({ name, group, cells }) => ({ name, group, cells })),
    };
  }

  async read(source: string | File): Promise<void> {
    this.unticked.clear();
    try {
      const isText = typeof source === 'string';
      this.sheet = isText
        ? sheetFromText(source)
        : await sheetFromFile(new Uint8Array(await source.arrayBuffer()));
      this.problem = isText || this.sheet.flat().some(Boolean) ? '' : 'That file is empty.';
    } catch (error) {
      this.sheet = [];
      this.problem = asRefusal(error, 'That file could not be read.').message;
    }
  }
}
