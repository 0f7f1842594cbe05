export * from './codes.ts';
export * from './documents.ts';
export * from './limits.ts';
export * from './parse.ts';
export * from './refusal.ts';
export * from './replies.ts';
export * from './requests.ts';
export type * from './socket.ts';
export * from './view.ts';
