import { FORMULA, reportTable, type Cell, type ClassView } from '@tiny-robots/classroom';
import { viewOf } from '@tiny-robots/engine';
import { parse, Refusal, reportQuery } from '@tiny-robots/protocol';
import Papa from 'papaparse';
import writeExcelFile from 'write-excel-file/node';
import type { Route } from './routes.ts';

/** With a byte-order mark, without which Excel misreads accents. */
function csv(table: Cell[][]): Buffer {
  // Quoted always, since a spreadsheet that splits at semicolons would otherwise find a new cell inside one.
  const quotes = (cell: unknown): boolean => typeof cell === 'string';
  return Buffer.from(`\ufeff${Papa.unparse(table, { escapeFormulae: FORMULA, quotes })}\r\n`);
}

/** Each text cell is typed as text, so none can be a formula. */
function xlsx([header = [], ...rows]: Cell[][]): Promise<Buffer> {
  const headings = header.map((value) => ({
    value: `${value}`,
    type: String,
    fontWeight: 'bold' as const,
    wrap: true,
  }));
  const cells = rows.map((row) =>
    row.map((value) => (typeof value === 'string' ? { value, type: String, format: '@' } : value)),
  );
  const columns = header.map(() => ({ width: 22 }));
  return writeExcelFile([headings, ...cells], { sheet: 'Marks', columns, stickyRowsCount: 1 }).toBuffer();
}

export const reportRoute: Route = {
  method: 'get',
  path: '/api/rooms/:room/report',
  summary: "Download a class's marks as CSV or xlsx, with a teacher's token",
  bearer: 'required',
  query: reportQuery,
  async handle(call) {
    const { format } = parse(reportQuery, call.request.query);
    const { room, viewer } = await call.access();
    if (!viewer.oversees) throw new Refusal('forbidden', "Only a class's teacher can read its report.");
    const table = reportTable(viewOf(room.stored.state, viewer) as ClassView);
    call.download(`report.${format}`, format === 'csv' ? csv(table) : await xlsx(table));
  },
};
