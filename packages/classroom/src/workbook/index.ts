// What the workbook's pages need. It is an entry of its own, so that other pages do not load its text.
export * from './entries.ts';
export * from './example.ts';
export * from './flowchart.ts';
export * from './review.ts';
export * from './rows.ts';
export * from './sheets.ts';
