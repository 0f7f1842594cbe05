import { foldName } from '@tiny-robots/engine';

/** Letters that a keyboard without them stands in for, and that Unicode does not take apart. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
};

/** A name's words without case or accents, given names first: “Núñez, José” is “jose nunez”. */
export function wordsOf(name: string): string[] {
  const folded = foldName(name).replace(/^([^,]+),([^,]+)$/, '$2 $1');
  const words = folded
    .normalize('NFD')
    .replace(/[\u0300-\u036f'’‘`ʼ]/g, '')
    .replace(/[ßæœøłđðþı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words ?? [folded];
}

export const nameKey = (name: string): string => wordsOf(name).join(' ');

export const keyInAnyOrder = (name: string): string => wordsOf(name).sort().join(' ');
