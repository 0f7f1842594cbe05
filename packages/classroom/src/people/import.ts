import { LIMITS, Refusal } from '@tiny-robots/protocol';
import { columnsOf } from '../personal.ts';
import { pupilsOf, type Pupil } from '../register.ts';
import { identifiesOne } from '../roster/headers.ts';
import type { Scene } from '../scene.ts';
import type { Roster, RosterRow } from '../types.ts';
import { enrol, papersOf, personalOf } from './enrolment.ts';
import { keyInAnyOrder, nameKey } from './matching.ts';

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
  const matches = new Map<RosterRow, Pupil>();
  const unmatched = new Set(pupils);
  const identifying = columns.flatMap((column, index) => (identifiesOne(column) ? index : []));
  /** Whether the two have the same id or address; undefined if they have none to compare. */
  function shareAnId(row: RosterRow, { card }: Pupil): boolean | undefined {
    const cells = cellsOf(row);
    const compared = identifying.filter((index) => cells[index] && card.cells[index]);
    return compared.length === 0
      ? undefined
      : compared.some((index) => cells[index]?.toLowerCase() === card.cells[index]?.toLowerCase());
  }
  // The surest matches come first. A namesake with another id is another student.
  for (const [keyOf, needsId] of [
    [keyInAnyOrder, true],
    [nameKey, false],
    [keyInAnyOrder, false],
  ] as const) {
    const byName = new Map<string, Pupil[]>();
    for (const pupil of unmatched)
      byName.set(keyOf(pupil.card.name), [...(byName.get(keyOf(pupil.card.name)) ?? []), pupil]);
    for (const row of roster.students.filter((each) => !matches.has(each))) {
      const pupil = byName
        .get(keyOf(row.name))
        ?.find((each) => unmatched.has(each) && (shareAnId(row, each) ?? !needsId));
      if (pupil && unmatched.delete(pupil)) matches.set(row, pupil);
    }
  }

  // A roster that names nobody known is a second list, and goes after the first. Otherwise it sets the order.
  const kept = [...unmatched].filter(({ card }) => card.order !== null);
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
