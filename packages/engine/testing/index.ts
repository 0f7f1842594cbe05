export * from './conformance.ts';
export * from './quiz.ts';
export * from './table.ts';
