// A workbook's cells as the spreadsheet shows them: “50%” is stored as 0.5, and an id “0042” as 42.
import { fromCol } from '@borgar/fx';
import { convertBinary } from '@borgar/xlsx-convert';
import { Refusal } from '@tiny-robots/protocol/refusal';
import { format, isDateFormat } from 'numfmt';

type Shown = string | Date;

/** A spreadsheet shows no more, which hides the noise in 0.1 + 0.2. */
const SHOWN_DIGITS = 15;
const DAY_MS = 86_400_000;

function shown(value: number, pattern: string, dayZero: number): Shown {
  if (isDateFormat(pattern)) return new Date(dayZero + value * DAY_MS);
  if (!/^(general|@)$/i.test(pattern)) return format(pattern, value, { throws: false }).trim();
  // A whole number stays as it is written, so that a long id loses no digit.
  return `${Number.isInteger(value) ? value : Number(value.toPrecision(SHOWN_DIGITS))}`;
}

export async function shownSheets(bytes: Uint8Array<ArrayBuffer>, columns: number): Promise<Shown[][][]> {
  const workbook = await convertBinary(bytes.slice().buffer, 'import.xlsx').catch(() => {
    throw new Refusal(
      'invalid',
      'This is not an .xlsx workbook. Save it as .xlsx or CSV, or copy its cells and paste them.',
    );
  });
  const dayZero = Date.parse(workbook.calculationProperties?.epoch === 1904 ? '1904-01-01' : '1899-12-30');
  return workbook.sheets.map(({ cells }) => {
    const rows: (Shown[] | undefined)[] = [];
    let width = 0;
    for (const [address, { v: value, s: style = 0 }] of Object.entries(cells)) {
      const column = fromCol(address.replace(/\d+/, ''));
      if (value === undefined || value === null || column >= columns) continue;
      const pattern = workbook.styles?.[style]?.numberFormat ?? 'General';
      const row = (rows[Number(address.replace(/\D+/, '')) - 1] ??= []);
      row[column] = typeof value === 'number' ? shown(value, pattern, dayZero) : `${value}`;
      width = Math.max(width, column + 1);
    }
    return Array.from(rows, (row) =>
      row ? Array.from({ length: width }, (_, column) => row[column] ?? '') : [],
    );
  });
}
