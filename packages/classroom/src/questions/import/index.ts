// Reads question files in the teacher's browser, and writes our own.
import { LIMITS } from '@tiny-robots/protocol/limits';
import Papa from 'papaparse';
import { FORMULA } from '../../report.ts';
import { linesOf, openFile, splitText, type Reading, type Sheet } from '../../files/sheet.ts';
import type { Question } from '../types.ts';
import { isAiken, readAiken } from './aiken.ts';
import type { Import } from './preview.ts';
import { A_DATE, findHeadings, knownHeadings } from './table.ts';

export type { Import };
export { guessQuestionLayout, readTable, type QuestionColumn, type QuestionLayout } from './table.ts';

/** A table, whose columns can still be reassigned; or Aiken text, already read. */
export type QuestionFile = { sheet: Sheet } | Import;

const QUESTIONS: Reading = {
  // Spaces and line breaks inside a cell are kept, since code needs them. A quote that guarded a formula is not.
  tidy: (cell) =>
    cell
      .replace(/\r\n?/g, '\n')
      .replaceAll('\u00a0', ' ')
      .replace(/[\u200b\ufeff]/g, '')
      .trim()
      .replace(/^'(?=[=+\-@][^']*$)/, '')
      .normalize('NFC'),
  date: () => A_DATE,
  merit(sheet) {
    const header = findHeadings(sheet);
    if (header !== null) return knownHeadings(sheet[header] ?? []);
    return sheet.filter((cells) => cells.length > 2).length / (sheet.length + 1);
  },
};

export async function questionsFromFile(bytes: Uint8Array<ArrayBuffer>): Promise<QuestionFile> {
  const opened = await openFile(bytes, QUESTIONS);
  return typeof opened === 'string' ? readText(opened, false) : { sheet: opened };
}

export function questionsFromText(pasted: string): QuestionFile {
  return readText(pasted, true);
}

function readText(text: string, isPasted: boolean): QuestionFile {
  const lines = linesOf(text).replaceAll('\u00a0', ' ').normalize('NFC').split('\n');
  return isAiken(lines) ? readAiken(lines) : { sheet: splitText(text, QUESTIONS, { isPasted }) };
}

/** A file that the import reads back, for taking a set to another class. */
export function questionsAsCsv(questions: readonly Question[]): string {
  const places = Array.from({ length: LIMITS.choicesInQuestion }, (_, place) => place);
  const fields = [
    'Question',
    ...places.map((place) => `Answer ${place + 1}`),
    'Correct answers',
    'Seconds',
    'Type',
    'Explanation',
  ];
  const data = questions.map(({ text, choices, correct, accepted, seconds, explanation }) => [
    text,
    ...places.map((place) => choices[place] ?? accepted[place] ?? ''),
    correct.map((place) => place + 1).join(' & '),
    seconds ?? '',
    accepted.length > 0 ? 'typed' : 'choice',
    explanation,
  ]);
  return `\ufeff${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA, quotes: true })}\r\n`;
}
