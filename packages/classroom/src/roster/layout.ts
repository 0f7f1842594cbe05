import { LIMITS } from '@tiny-robots/protocol/limits';
import type { Sheet } from '../files/sheet.ts';
import { findHeader, isNameRole, roleOfHeader, type ColumnRole } from './headers.ts';

/** How a sheet is to be read. A preview lets the teacher change it. */
export interface Layout {
  /** The index of the row of headings, if there is one. */
  header: number | null;
  roles: ColumnRole[];
}

export function guessLayout(sheet: Sheet): Layout {
  const width = sheet.reduce((widest, cells) => Math.max(widest, cells.findLastIndex(Boolean) + 1), 0);
  const header = findHeader(sheet)?.index ?? null;
  const columns = Array.from({ length: width }, (_, column) => column);
  const roles =
    header === null ? rolesFromContent(sheet, columns) : rolesFromHeadings(sheet[header] ?? [], columns);
  let kept = 0;
  return {
    header,
    roles: roles.map((role) => (role === 'identity' && ++kept > LIMITS.rosterColumns - 4 ? 'ignore' : role)),
  };
}

function rolesFromHeadings(headings: readonly string[], columns: readonly number[]): ColumnRole[] {
  const roles = columns.map((column) => roleOfHeader(headings[column] ?? ''));
  const has = (role: ColumnRole): boolean => roles.includes(role);
  return roles.map((role, column) => {
    if (role !== 'ignore' && roles.indexOf(role) < column) return 'identity';
    if (role !== 'name' || (!has('first-name') && !has('last-name'))) return role;
    // Beside “Surname”, “Name” is the first name; beside “First name”, it is the last.
    return has('first-name') && has('last-name') ? 'identity' : has('last-name') ? 'first-name' : 'last-name';
  });
}

function rolesFromContent(sheet: Sheet, columns: readonly number[]): ColumnRole[] {
  const rows = sheet.filter((cells) => cells.some(Boolean));
  const most = (column: number, pattern: RegExp): boolean =>
    rows.filter((cells) => pattern.test(cells[column] ?? '')).length > rows.length / 2;
  const roles = columns.map((column): ColumnRole => {
    if (most(column, /@|^\S*\d\S*$/)) return 'identity';
    return most(column, /\p{L}/u) ? 'name' : 'ignore';
  });
  const [first, second] = columns.filter((column) => roles[column] === 'name');
  const isSplit = first !== undefined && second !== undefined && !most(first, / /);
  const guessed = roles.map((role, column): ColumnRole => {
    if (column === first) return isSplit ? 'first-name' : 'name';
    return isSplit && column === second ? 'last-name' : role === 'name' ? 'ignore' : role;
  });
  // A list of logins such as “ada7” has nothing better to go by.
  return guessed.some(isNameRole)
    ? guessed
    : guessed.map((role, column) => (column === guessed.indexOf('identity') ? 'name' : role));
}
