import { openFile, splitText, type Reading, type Sheet } from '../files/sheet.ts';
import { findHeader } from './headers.ts';

/** The best reading is the one whose headings make most sense, or else under which most lines split. */
const ROSTER: Reading = {
  tidy: (cell) =>
    cell
      .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, '')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .normalize('NFC'),
  date: (cell) => cell.toISOString().slice(0, 10),
  merit(sheet) {
    const header = findHeader(sheet);
    if (header) return 10 * header.known + Number((sheet[header.index]?.length ?? 0) > 1);
    const filled = sheet.filter((cells) => cells.some(Boolean));
    const splitShare = filled.filter((cells) => cells.length > 1).length / filled.length;
    return splitShare > 0.5 ? splitShare : 0;
  },
};

export async function sheetFromFile(bytes: Uint8Array<ArrayBuffer>): Promise<Sheet> {
  const opened = await openFile(bytes, ROSTER);
  return typeof opened === 'string' ? sheetFromText(opened) : opened;
}

export function sheetFromText(text: string): Sheet {
  const items = text
    .split(/[,;\t]/)
    .map((item) => item.trim())
    .filter(Boolean);
  const isListOnOneLine =
    !/[\r\n"@]/.test(text.trim()) && (items.length > 3 || items.every((item) => item.includes(' ')));
  if (isListOnOneLine && !findHeader([items])) return items.map((item) => [ROSTER.tidy(item)]);
  // “Lovell, Ada” is one name. Columns have no space after the comma, or hold an address or a number.
  const areCommasInNames = !/,[^ ]|,$|@|, *\d/m.test(text);
  return splitText(text, {
    ...ROSTER,
    merit: (sheet, separator) =>
      separator === ',' && areCommasInNames && !findHeader(sheet) ? 0 : ROSTER.merit(sheet),
  });
}
