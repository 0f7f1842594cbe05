import { LIMITS } from '@tiny-robots/protocol/limits';
import { skipped, type Sheet, type Skipped } from '../files/sheet.ts';
import type { Roster, RosterRow } from '../types.ts';
import { identifiesOne, isNameRole, type ColumnRole } from './headers.ts';
import type { Layout } from './layout.ts';

export interface Preview extends Roster {
  students: (RosterRow & { line: number })[];
  /** Every row with something in it that is not a student. */
  skipped: Skipped[];
}

const GRADEBOOK_ROW =
  /^(points( possible)?|date|class average|average|student, test|test student|(grand )?total\b.*)$/i;
const LIKE_A_TITLE =
  /[\d:#=]|\b(class|classes|roster|register|list|period|students|pupils|grade|year|exported|generated|report)\b/i;
const LIST_MARK = /^(\d+[.)]|[-*•]) +/;

const FALLBACK_HEADINGS: Record<ColumnRole, string> = {
  name: 'Name',
  'first-name': 'First name',
  'last-name': 'Last name',
  group: 'Group',
  identity: 'Column',
  ignore: '',
};

export function previewOf(sheet: Sheet, { header, roles }: Layout): Preview {
  const headings = sheet[header ?? -1] ?? [];
  const kept = roles.flatMap((role, column) => (role === 'ignore' ? [] : column));
  const columns: string[] = [];
  for (const column of kept) {
    const heading =
      headings[column]?.slice(0, LIMITS.nameLength * 2) || FALLBACK_HEADINGS[roles[column] ?? 'ignore'];
    columns.push(columns.includes(heading) || heading === 'Column' ? `${heading} ${column + 1}` : heading);
  }

  const cellOf = (cells: readonly string[], role: ColumnRole): string => cells[roles.indexOf(role)] ?? '';
  const namePartsOf = (cells: readonly string[]): string[] =>
    (['first-name', 'name', 'last-name'] as const)
      .map((role) => cellOf(cells, role).replace(LIST_MARK, ''))
      .filter(Boolean);
  const rows = sheet.flatMap((cells, index) =>
    cells.some(Boolean) && index !== header ? { cells, index } : [],
  );
  const body = rows.filter(({ index }) => index > (header ?? -1));
  const isTitleLike = (cells: readonly string[]): boolean => LIKE_A_TITLE.test(namePartsOf(cells).join(' '));
  const areTitlesRare = body.filter(({ cells }) => isTitleLike(cells)).length <= body.length / 2;
  const isAlone = (cells: readonly string[]): boolean => cells.filter(Boolean).length === 1;
  const firstStudent = body.find(({ cells }) => !isTitleLike(cells))?.index ?? 0;
  const lastStudent = body.findLast(({ cells }) => !isTitleLike(cells))?.index ?? Infinity;

  const ids = kept.filter((column) =>
    header === null ? roles[column] === 'identity' : identifiesOne(headings[column] ?? ''),
  );
  const preview: Preview = { columns, students: [], skipped: [] };
  const seen = new Map<string, number>();

  function faultOf(cells: readonly string[], index: number, name: string): string | undefined {
    if (index < (header ?? -1)) return 'It stands above the headings';
    if (header !== null && cells.join().toLowerCase() === headings.join().toLowerCase())
      return 'It repeats the headings';
    if (!roles.some(isNameRole)) return 'No column is marked as the name';
    if (!/[\p{L}\p{N}]/u.test(name)) return 'It has no name';
    if (GRADEBOOK_ROW.test(namePartsOf(cells).join(' '))) return 'It is a gradebook’s own row';
    // Under headings, a title is a lone cell in a table, or a footer that reads “label: value”.
    const isAtAnEnd = index < firstStudent || index > lastStudent;
    const canBeTitle =
      header === null ? isAtAnEnd : isAlone(cells) && (/[:#]/.test(name) || (kept.length > 1 && isAtAnEnd));
    if (canBeTitle && areTitlesRare && isTitleLike(cells)) return 'It looks like a title or a note';
    if (header !== null && cells.findLastIndex(Boolean) >= headings.length) {
      return 'It has more cells than there are headings; put quotation marks round a name with a comma';
    }
    if (name.length > LIMITS.realNameLength)
      return `Its name is longer than ${LIMITS.realNameLength} characters`;
    if (kept.some((column) => (cells[column]?.length ?? 0) > LIMITS.rosterCellLength)) {
      return `A cell is longer than ${LIMITS.rosterCellLength} characters`;
    }
    // Without an id or an address, two equal rows are two students with one name.
    const earlier =
      ids.some((column) => cells[column]) && seen.get(JSON.stringify(kept.map((column) => cells[column])));
    if (earlier) return `It repeats line ${earlier}`;
    if (preview.students.length >= LIMITS.studentsInClass)
      return `A class has at most ${LIMITS.studentsInClass} students`;
  }

  for (const { cells, index } of rows) {
    const line = index + 1;
    const name = namePartsOf(cells)
      .join(' ')
      .replace(/^([^,]+), *(?!(?:jr|sr|i+)\.?$)([^,]+)$/i, (all, last: string, first: string) =>
        roles.includes('name') ? `${first} ${last}` : all,
      );
    const cause = faultOf(cells, index, name);
    if (cause) preview.skipped.push(skipped(line, cells, cause));
    else {
      seen.set(JSON.stringify(kept.map((column) => cells[column])), line);
      // Moodle lists all of a student's groups in one cell. A team is made from the first.
      const [group = ''] = cellOf(cells, 'group').split(/ *, */);
      preview.students.push({ line, name, group, cells: kept.map((column) => cells[column] ?? '') });
    }
  }
  return preview;
}
