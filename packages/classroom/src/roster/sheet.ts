// From a file or pasted text to rows of cells. Row i is line i + 1.
import { LIMITS } from '@tiny-robots/protocol/limits';
import { Refusal } from '@tiny-robots/protocol/refusal';
import Papa from 'papaparse';
import { findHeader } from './headers.ts';

export type Sheet = string[][];

/** The first splits nothing, for a list with one name a line. */
const SEPARATORS = ['\x1f', '\t', ';', ',', '|'];
const ZIP = [0x50, 0x4b, 0x03, 0x04];

const clean = (cell: string): string =>
  cell
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');

function refuseIfHuge(size: number): void {
  if (size <= LIMITS.rosterFileBytes) return;
  throw new Refusal('too-large', `A roster may be at most ${LIMITS.rosterFileBytes / 2 ** 20} MB.`);
}

export async function sheetFromFile(bytes: Uint8Array<ArrayBuffer>): Promise<Sheet> {
  refuseIfHuge(bytes.length);
  if (ZIP.every((byte, index) => bytes[index] === byte)) return sheetFromWorkbook(bytes);
  let text;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(
      'invalid',
      'This file is not UTF-8 text or .xlsx, so its accents would be misread. Save it as .xlsx or “CSV UTF-8”, or copy its cells and paste them.',
    );
  }
  return sheetFromText(text);
}

async function sheetFromWorkbook(bytes: Uint8Array<ArrayBuffer>): Promise<Sheet> {
  const { default: readWorkbook } = await import('read-excel-file/universal');
  // Numbers stay as they are written, so that a long id loses no digit.
  const parseNumber = (digits: string): string => digits.replace(/^(\d+)\.0+$/, '$1');
  const workbook = await readWorkbook(new Blob([bytes]), { parseNumber }).catch(() => {
    throw new Refusal(
      'invalid',
      'This is not an .xlsx workbook. Save it as .xlsx or CSV, or copy its cells and paste them.',
    );
  });
  const textOf = (cell: unknown): string =>
    cell instanceof Date ? cell.toISOString().slice(0, 10) : clean(`${(cell as string | null) ?? ''}`);
  const sheets = workbook.map(({ data }) => data.map((row) => row.map(textOf)));
  const known = (sheet: Sheet): number => findHeader(sheet)?.known ?? 0;
  return (
    sheets
      .filter((sheet) => sheet.flat().some(Boolean))
      .sort((first, second) => known(second) - known(first))[0] ?? []
  );
}

/** The separator is the one under which the headings make most sense, or else under which most lines split. */
export function sheetFromText(text: string): Sheet {
  refuseIfHuge(text.length);
  const lines = text.replace(/\r\n?/g, '\n');
  const [best] = SEPARATORS.map((delimiter) => {
    // A space after the separator would hide the quote that follows it from the parser.
    const tight = delimiter === '\t' ? lines : lines.replace(new RegExp(`([${delimiter}]) +"`, 'g'), '$1"');
    const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
    const sheet = data.map((row) => row.map(clean));
    return { sheet, errors, merit: meritOf(sheet, delimiter, lines) };
  }).sort((first, second) => second.merit - first.merit);
  const [error] = best?.errors ?? [];
  if (error)
    throw new Refusal(
      'invalid',
      `Line ${(error.row ?? 0) + 1} has a quotation mark that is not closed where its cell ends.`,
    );
  return best?.sheet ?? [];
}

function meritOf(sheet: Sheet, separator: string, text: string): number {
  const header = findHeader(sheet);
  if (header) return 10 * header.known + Number((sheet[header.index]?.length ?? 0) > 1);
  const filled = sheet.filter((cells) => cells.some(Boolean));
  const splitShare = filled.filter((cells) => cells.length > 1).length / filled.length;
  // “Lovelace, Ada” is one name. Columns have no space after the comma, or hold an address or a number.
  const isInsideNames = separator === ',' && !/,[^ ]|,$|@|, *\d/m.test(text);
  return splitShare > 0.5 && !isInsideNames ? splitShare : 0;
}
