import { headingKey } from '../files/heading.ts';

/** `identity` is kept only to be echoed in reports, so that they go back into a gradebook. */
export type ColumnRole = 'name' | 'first-name' | 'last-name' | 'group' | 'identity' | 'ignore';

const HEADERS: [ColumnRole, RegExp][] = [
  ['first-name', /^(student|pupil|legal|preferred)?(first|given|fore)(names?)?$|^(prenom|vorname|voornaam)$/],
  [
    'last-name',
    /^(student|pupil|legal|preferred)?(last|family|sur)(names?)?$|^(apellidos?|nachname|achternaam)$/,
  ],
  [
    'name',
    /^(students?|pupils?|learners?|child)(full)?(names?)?$|^(full|display)?names?$|^(nom|nombre|naam)$|^(last|sur)(name)?(first|fore)(name)?$|^first(name)?(and)?last(name)?$/,
  ],
  ['group', /^(groups?|teams?)(names?)?$/],
  [
    'identity',
    /^(student|pupil|user|sis)*(e?mail(address)?|id(number)?|number|no|login(id)?|username)$|^(section|integrationid)$/,
  ],
];

/** What a heading says its column holds, whatever its case, spacing or punctuation. */
export function roleOfHeader(heading: string): ColumnRole {
  const letters = headingKey(
    heading.slice(0, 100).replace(/name *\((first|last|given|family)\)/i, '$1 name'),
  );
  return HEADERS.find(([, pattern]) => pattern.test(letters))?.[0] ?? 'ignore';
}

/** Whether a column tells one student from another, as an id or an address does and a section does not. */
export function identifiesOne(heading: string): boolean {
  return roleOfHeader(heading) === 'identity' && headingKey(heading) !== 'section';
}

export const isNameRole = (role: ColumnRole): boolean => role.endsWith('name');

const ROWS_SEARCHED = 50;

/** The row that best reads as headings, and how many of them are known. Titles may stand above it. */
export function findHeader(rows: readonly string[][]): { index: number; known: number } | null {
  let best = null as { index: number; known: number } | null;
  const filled = rows.flatMap((cells, index) => (cells.some(Boolean) ? index : [])).slice(0, ROWS_SEARCHED);
  for (const [place, index] of filled.entries()) {
    const cells = rows[index] ?? [];
    const roles = cells.map(roleOfHeader).filter((role) => role !== 'ignore');
    // Far down a plain list, a lone “Child” or “Last” is somebody's name.
    const isLoneName =
      roles.length === 1 && (place > 5 || (roles[0] !== 'name' && !cells.some((cell) => /name/i.test(cell))));
    // “Students” right above “Name” is a title.
    const followsTitle = roles.length === 1 && best?.known === 1 && best.index === filled[place - 1];
    if (roles.some(isNameRole) && !isLoneName && (roles.length > (best?.known ?? 0) || followsTitle))
      best = { index, known: roles.length };
  }
  return best;
}
