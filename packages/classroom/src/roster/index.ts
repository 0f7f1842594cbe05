// Reads a roster in the teacher's browser: a file becomes a sheet, and a sheet with a layout becomes a preview.
export type { ColumnRole } from './headers.ts';
export { guessLayout, type Layout } from './layout.ts';
export { previewOf, type Preview } from './rows.ts';
export { sheetFromFile, sheetFromText } from './sheet.ts';
export type { Sheet } from '../files/sheet.ts';
