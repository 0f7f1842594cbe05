import { CODE_ALPHABET, CODE_LENGTH } from '@tiny-robots/protocol';
import { customAlphabet } from 'nanoid';
import { hash } from 'node:crypto';

// Letters and digits only, so that a double click selects one and no shell takes one for a flag.
const draw = customAlphabet('0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz');

export const newRoomId = (): string => draw(22);
export const newToken = (): string => draw(24);
export const newSeed = (): string => draw(32);
export const newCode: () => string = customAlphabet(CODE_ALPHABET, CODE_LENGTH);

/** What is stored in a token's place. Tokens are random, so a quick hash is enough. */
export function keyOf(token: string): string {
  return hash('sha256', token, 'base64url');
}

/** A value that follows from a token, for one purpose, and tells nothing of the token or its key. */
export function derive(purpose: 'seat' | 'create' | 'quick' | 'recover', token: string): string {
  return keyOf(`${purpose} ${token}`);
}
