// Reads a roster in the teacher's browser: a file becomes a sheet, and a sheet with a layout becomes a preview.
export type { ColumnRole } from './headers.ts';
export { guessLayout, type Layout } from './layout.ts';
export { previewOf, type Preview } from './rows.ts';
export { sheetFromFile, sheetFromText, type Sheet } from './sheet.ts';
