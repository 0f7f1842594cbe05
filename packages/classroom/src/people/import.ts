import { LIMITS, Refusal } from '@tiny-robots/protocol';
import { columnsOf } from '../personal.ts';
import { pupilsOf, type Pupil } from '../register.ts';
import type { Scene } from '../scene.ts';
import type { Roster, RosterRow } from '../types.ts';
import { enrol, papersOf, personalOf } from './enrolment.ts';
import { nameKey } from './matching.ts';

/** Merges a roster into the class. Students who are already known keep their seat, pass and marks. */
export function importRoster(scene: Scene, roster: Roster): void {
  const { before } = scene.context;
  const columns = [...new Set([...columnsOf(before), ...roster.columns])];
  if (columns.length > LIMITS.rosterColumns) {
    throw new Refusal('too-large', `A class keeps at most ${LIMITS.rosterColumns} roster columns.`);
  }
  const cellsOf = (row: RosterRow, earlier: readonly string[] = []): string[] =>
    columns.map((column, index) => row.cells[roster.columns.indexOf(column)] ?? earlier[index] ?? '');

  const pupils = pupilsOf(before).filter(({ isBot, student }) => !isBot && student.attendance !== 'asking');
  const unmatched = new Map<string, Pupil[]>();
  for (const pupil of pupils)
    unmatched.set(nameKey(pupil.card.name), [...(unmatched.get(nameKey(pupil.card.name)) ?? []), pupil]);
  const matches = new Map<RosterRow, Pupil>();
  // Namesakes are told apart by their other columns first, and only then taken in order.
  for (const needsSameCells of [true, false]) {
    for (const row of roster.students) {
      const namesakes = matches.has(row) ? [] : (unmatched.get(nameKey(row.name)) ?? []);
      const isSame = ({ card }: Pupil): boolean =>
        cellsOf(row, card.cells).every((cell, index) => cell === (card.cells[index] ?? cell));
      const index = namesakes.findIndex((pupil) => !needsSameCells || isSame(pupil));
      if (index >= 0) matches.set(row, namesakes.splice(index, 1)[0] as Pupil);
    }
  }

  // A roster that names nobody known is a second list, and goes after the first. Otherwise it sets the order.
  const kept = [...unmatched.values()].flat().filter(({ card }) => card.order !== null);
  kept.sort((first, second) => (first.card.order ?? 0) - (second.card.order ?? 0));
  const [keptFrom, rowsFrom] = matches.size === 0 ? [0, kept.length] : [roster.students.length, 0];
  kept.forEach(({ seat }, index) => (papersOf(scene, seat).card.order = keptFrom + index));
  personalOf(scene).columns = columns;
  const newcomers = roster.students.flatMap((row, index) => {
    const pupil = matches.get(row);
    const card = {
      name: row.name,
      group: row.group || (pupil?.card.group ?? ''),
      order: rowsFrom + index,
      cells: cellsOf(row, pupil?.card.cells),
    };
    if (!pupil) return { ...card, attendance: 'expected' as const };
    Object.assign(papersOf(scene, pupil.seat).card, card);
    return [];
  });
  enrol(scene, newcomers);
}
