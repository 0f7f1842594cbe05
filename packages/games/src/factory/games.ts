export * from './demonstration/mars.ts';
export * from './demonstration/vault.ts';
