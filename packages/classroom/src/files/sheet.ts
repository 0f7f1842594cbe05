// From a file or pasted text to rows of cells, for rosters and question files alike. Row i is line i + 1.
import { LIMITS } from '@tiny-robots/protocol/limits';
import { Refusal } from '@tiny-robots/protocol/refusal';
import Papa from 'papaparse';

export type Sheet = string[][];

export interface Reading {
  tidy(cell: string): string;
  date(cell: Date): string;
  /** How well a sheet reads as this kind of file. It picks the separator, or the sheet of a workbook. */
  merit(sheet: Sheet, separator?: string): number;
}

/** The first splits nothing, for a list with one item a line. */
const SEPARATORS = ['\x1f', '\t', ';', ',', '|'];
/** A gradebook may have hundreds of columns of marks, but what is wanted stands before them. */
const COLUMNS_READ = 60;
const ZIP = [0x50, 0x4b, 0x03, 0x04];

function refuseIfHuge(size: number): void {
  if (size <= LIMITS.importBytes) return;
  throw new Refusal('too-large', `A file may be at most ${LIMITS.importBytes / 2 ** 20} MB.`);
}

/** A workbook's best sheet, or else the file's text. */
export async function openFile(bytes: Uint8Array<ArrayBuffer>, reading: Reading): Promise<Sheet | string> {
  refuseIfHuge(bytes.length);
  if (ZIP.every((byte, index) => bytes[index] === byte)) return bestOfWorkbook(bytes, reading);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(
      'invalid',
      'This file is not UTF-8 text or .xlsx, so its accents would be misread. Save it as .xlsx or “CSV UTF-8”, or copy its cells and paste them.',
    );
  }
}

async function bestOfWorkbook(bytes: Uint8Array<ArrayBuffer>, reading: Reading): Promise<Sheet> {
  const { shownSheets } = await import('./xlsx.ts');
  const textOf = (cell: string | Date): string =>
    cell instanceof Date ? reading.date(cell) : reading.tidy(cell);
  const sheets = (await shownSheets(bytes, COLUMNS_READ))
    .map((rows) => rows.map((row) => row.map(textOf)))
    .filter((sheet) => sheet.flat().some(Boolean));
  return sheets.sort((first, second) => reading.merit(second) - reading.merit(first))[0] ?? [];
}

export function linesOf(text: string): string {
  refuseIfHuge(text.length);
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}

/** With `isPasted`, tabs mean cells copied from a spreadsheet, which quotes only those with a tab or a line break. */
export function splitText(text: string, reading: Reading, { isPasted = false } = {}): Sheet {
  const lines = linesOf(text);
  const readings = SEPARATORS.map((delimiter) => {
    const quoted = withSoundQuotes(lines, delimiter, isPasted && delimiter === '\t');
    const { data } = Papa.parse<string[]>(quoted, { delimiter, newline: '\n' });
    const sheet = data.map((row) => row.slice(0, COLUMNS_READ).map((cell) => reading.tidy(cell)));
    return { sheet, merit: reading.merit(sheet, delimiter) };
  });
  return readings.sort((first, second) => second.merit - first.merit)[0]?.sheet ?? [];
}

/** A quotation mark that opens a cell but does not enclose it is text. The parser would take the next rows into it. */
function withSoundQuotes(lines: string, separator: string, quotesRarely: boolean): string {
  const edge = `[${separator}\\n]`;
  const cells = new RegExp(
    `(?<=^|${edge}) *(?:("[^"]*(?:""[^"]*)*") *(?=${edge}|$)|("[^${separator}\\n]*))`,
    'g',
  );
  return lines.replace(cells, (_cell, enclosed: string | undefined, stray: string) =>
    enclosed && (!quotesRarely || /[\t\n]/.test(enclosed))
      ? enclosed
      : `"${(enclosed ?? stray).replaceAll('"', '""')}"`,
  );
}

export interface Skipped {
  line: number;
  text: string;
  cause: string;
}

export function skipped(line: number, cells: readonly string[], cause: string): Skipped {
  return { line, text: cells.filter(Boolean).join(', ').slice(0, 80), cause };
}
