// The part of the Factory that a browser may hold. The games give only their types, never a bank or a rule.
export type * from './games.ts';
export * from './listing.ts';
export * from './run.ts';
