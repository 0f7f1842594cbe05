import { columnsOf } from './personal.ts';
import { pupilsOf, type Pupil } from './register.ts';
import type { ActivityRecord, ClassView } from './types.ts';

/** A cell that is null stays empty: an absent student has no mark, which is not a mark of 0. */
export type Cell = string | number | null;

/** A spreadsheet runs a CSV cell that starts like this, even after spaces. */
export const FORMULA = /^\s*[=+\-@\t\r＝＋－＠]/;

/** Those who get a row. A removed student keeps one while they have marks or a place on the roster. */
export function reportedPupils(view: ClassView): Pupil[] {
  return pupilsOf(view).filter(
    ({ student: { attendance, marks }, card }) =>
      attendance !== 'asking' &&
      (attendance !== 'removed' || card.order !== null || Object.keys(marks).length > 0),
  );
}

export function headingOf({ title, lesson }: ActivityRecord, index: number): string {
  return `${index + 1}. ${title} (lesson ${lesson})`;
}

/** The teacher's report: a heading row, then a row a student, with the roster's own columns first. */
export function reportTable(view: ClassView): Cell[][] {
  const columns = columnsOf(view);
  const activities = view.host?.activities ?? [];
  const isRanked = ({ kind }: ActivityRecord): boolean => kind === 'race' || kind === 'tournament';
  const header = [
    ...columns,
    columns.length > 0 ? 'Name in class' : 'Name',
    'Robot',
    'Team',
    ...activities.flatMap((activity, index) => {
      const heading = headingOf(activity, index);
      return isRanked(activity) ? [heading, `${heading}: rank`] : [heading];
    }),
  ];
  const teamOf = new Map(
    view.shared.teams.flatMap(({ name, members }) => members.map(({ seat }) => [seat, name])),
  );
  const rows = reportedPupils(view).map(({ seat, robot, card, student }): Cell[] => [
    ...columns.map((_column, index) => card.cells[index] || null),
    card.name,
    robot,
    teamOf.get(seat) ?? null,
    ...activities.flatMap((activity) => {
      const { score = null, rank = null } = student.marks[activity.id] ?? {};
      return isRanked(activity) ? [score, rank] : [score];
    }),
  ]);
  return [header, ...rows];
}
