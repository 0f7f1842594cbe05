// The part of the grid model that a browser may hold.
export * from './cells.ts';
export * from './layer.ts';
export * from './search.ts';
