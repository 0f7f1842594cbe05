// Kahoot, Blooket and Gimkit files, and our own. They differ only in their headings.
import { headingKey } from '../../files/heading.ts';
import { skipped, type Sheet } from '../../files/sheet.ts';
import { faultOfQuestion } from '../checks.ts';
import type { Question } from '../types.ts';
import { notationOf, NOTATIONS } from './notation.ts';
import { keep, type Import } from './preview.ts';

/** `correct` numbers the right ones among the `choice` columns. `right` and `wrong` hold the answers themselves. */
export type QuestionColumn =
  'question' | 'choice' | 'correct' | 'right' | 'wrong' | 'seconds' | 'explanation' | 'type' | 'ignore';

export interface QuestionLayout {
  header: number | null;
  roles: QuestionColumn[];
}

const CHOICE_HEADING = /^(?:answer|choice|option|(?=.$))([1-9]|[a-f]$)/;
const CORRECT_HEADING = /^(correct|right)/;
const HEADINGS: [QuestionColumn, RegExp][] = [
  ['wrong', /^(incorrect|wrong)/],
  ['correct', CORRECT_HEADING],
  ['choice', CHOICE_HEADING],
  ['choice', /^(answer|choice|option)$/],
  ['seconds', /^(time|seconds)/],
  ['explanation', /^(explanation|feedback)/],
  ['type', /^(question|answer)?type$/],
  ['question', /^questions?(text|max.*)?$/],
];
/** A spreadsheet turns “1/2” or “1-3” into a date, and what was typed is then lost. */
export const A_DATE = '(a date)';
const DATED =
  'The spreadsheet has turned one of its cells into a date; format that cell as text and type it again';
const ROWS_SEARCHED = 50;
const SPILLS =
  'It has more cells than there are headings. Put quotation marks round a cell that holds a comma';

function rolesOf(headings: readonly string[]): QuestionColumn[] {
  const keys = headings.map((heading) => headingKey(heading.replace('#', 'number')));
  const isLoneAnswer = keys.indexOf('answer') === keys.lastIndexOf('answer');
  const roles = keys.map((key): QuestionColumn => {
    if (key === 'answer' && isLoneAnswer)
      return keys.some((other) => CORRECT_HEADING.test(other)) ? 'ignore' : 'correct';
    return HEADINGS.find(([, pattern]) => pattern.test(key))?.[0] ?? 'ignore';
  });
  // Where no column lists choices, “Correct answer” is the answer itself.
  return roles.includes('choice') ? roles : roles.map((role) => (role === 'correct' ? 'right' : role));
}

export function knownHeadings(headings: readonly string[]): number {
  const known = rolesOf(headings).filter((role) => role !== 'ignore');
  return known.includes('question') && known.length > 1 ? known.length : 0;
}

export function findHeadings(sheet: Sheet): number | null {
  const top = sheet.flatMap((cells, index) => (cells.some(Boolean) ? index : [])).slice(0, ROWS_SEARCHED);
  return top.find((index) => knownHeadings(sheet[index] ?? []) > 0) ?? null;
}

/** Without headings nothing is guessed, since a wrong guess would mark a wrong answer as right. */
export function guessQuestionLayout(sheet: Sheet): QuestionLayout {
  const header = findHeadings(sheet);
  const width = sheet.reduce((widest, cells) => Math.max(widest, cells.findLastIndex(Boolean) + 1), 0);
  const headed = rolesOf(sheet[header ?? -1] ?? []);
  // Blooket marks a typed answer in a column that has no heading.
  const marksTyping = (column: number): boolean =>
    header !== null && sheet.some((cells) => headingKey(cells[column] ?? '') === 'typing');
  const roles = Array.from({ length: width }, (_, column): QuestionColumn => {
    const role = headed[column] ?? 'ignore';
    return role === 'ignore' && marksTyping(column) ? 'type' : role;
  });
  return { header, roles };
}

/** `chance` gives a number from 0 up to 1, for shuffling files that always list the right answer first. */
export function readTable(sheet: Sheet, { header, roles }: QuestionLayout, chance: () => number): Import {
  const read: Import = { questions: [], skipped: [] };
  const headings = sheet[header ?? -1] ?? [];
  const choiceColumns = inNumberedOrder(headings, roles);
  const choicesIn = (cells: string[]): string[] => choiceColumns.map((column) => cells[column] ?? '');
  const naming = roles.indexOf(roles.includes('correct') ? 'correct' : 'right');
  const isLettered = /[a-f]/.test(markOf(headings[roles.indexOf('choice')]));
  const placesNamed = notationOf(
    sheet.map((cells) => [cells[naming] ?? '', choicesIn(cells)]),
    NOTATIONS[roles[naming] === 'right' ? 'written' : isLettered ? 'lettered' : 'numbered'],
  );
  sheet.forEach((cells, index) => {
    const under = (role: QuestionColumn): string[] =>
      role === 'choice' ? choicesIn(cells) : columnsWith(roles, role).map((column) => cells[column] ?? '');
    // Templates number their empty rows, and fill in their time limits.
    const isEmpty = !roles.includes('question')
      ? !cells.some(Boolean)
      : !(['question', 'choice', 'right', 'wrong'] as const).flatMap(under).some(Boolean);
    if (index <= (header ?? -1) || isEmpty || knownHeadings(cells) > 0) return;
    if (!roles.includes('question'))
      return void read.skipped.push(skipped(index + 1, cells, 'No column is marked as the question'));
    const [seconds = ''] = under('seconds');
    const question: Question = {
      text: under('question')[0] ?? '',
      ...answersOf(under, placesNamed(cells[naming] ?? '', choicesIn(cells)), chance),
      seconds: seconds ? Number(seconds.replace(/ *s(ec(ond)?s?)?\.?$/i, '').replace(',', '.')) : null,
      explanation: under('explanation')[0] ?? '',
    };
    // A spreadsheet makes its rows equally long. In a longer one, a typed separator has shifted the cells.
    const spills =
      header !== null &&
      cells.some((cell, column) => cell && column >= headings.length && roles[column] === 'ignore');
    const hasDate = cells.some((cell, column) => cell === A_DATE && roles[column] !== 'ignore');
    keep(read, index + 1, question, spills ? SPILLS : hasDate ? DATED : faultOfQuestion(question));
  });
  return read;
}

function columnsWith(roles: readonly QuestionColumn[], role: QuestionColumn): number[] {
  return roles.flatMap((each, column) => (each === role ? column : []));
}

const markOf = (heading = ''): string => CHOICE_HEADING.exec(headingKey(heading))?.[1] ?? '?';

/** “Answer 3” is the third answer wherever its column stands. A number that has no column gets -1. */
function inNumberedOrder(headings: readonly string[], roles: readonly QuestionColumn[]): number[] {
  const columns = columnsWith(roles, 'choice');
  const places = columns.map((column) => {
    const mark = markOf(headings[column]);
    return Math.max('123456789'.indexOf(mark), 'abcdef'.indexOf(mark));
  });
  if (places.includes(-1) || new Set(places).size < places.length) return columns;
  return Array.from(
    { length: Math.max(-1, ...places) + 1 },
    (_, place) => columns[places.indexOf(place)] ?? -1,
  );
}

function answersOf(
  under: (role: QuestionColumn) => string[],
  named: number[],
  chance: () => number,
): Pick<Question, 'choices' | 'correct' | 'accepted'> {
  const [listed, right, wrong] = [
    under('choice'),
    under('right').filter(Boolean),
    under('wrong').filter(Boolean),
  ];
  if (
    under('type').some((type) => /^typ(ing|ed)/.test(headingKey(type))) ||
    (right.length > 0 && wrong.length === 0 && !listed.some(Boolean))
  ) {
    return { choices: [], correct: [], accepted: [...listed, ...right].filter(Boolean) };
  }
  if (listed.length === 0) {
    const order = [...right, ...wrong]
      .map((text, index) => ({ text, index, lot: chance() }))
      .sort((a, b) => a.lot - b.lot);
    const correct = order.flatMap(({ index }, place) => (index < right.length ? place : []));
    return { choices: order.map(({ text }) => text), correct, accepted: [] };
  }
  // An empty column between two answers is closed up, so the numbers are carried over to the new places.
  const filled = listed.flatMap((text, column) => (text ? column : []));
  const correct = [...new Set(named)].map((column) => filled.indexOf(column));
  return { choices: listed.filter(Boolean), correct, accepted: [] };
}
