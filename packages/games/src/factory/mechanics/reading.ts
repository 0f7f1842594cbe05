// Readers of tidied text. None repeats what was typed, which might be anything, even a real password.
import { Refusal } from '@tiny-robots/protocol';

export function refuse(help: string): never {
  throw new Refusal('invalid', help);
}

export function readNumber(text: string, min: number, max: number): number {
  const digits = text.replace(/^(\d{1,3})[ ,](\d{3})$/, '$1$2');
  const number = /^\d+$/.test(digits) ? Number(digits) : NaN;
  return number >= min && number <= max ? number : refuse(`Type a whole number from ${min} to ${max}.`);
}

export function readNumbers(text: string, min: number, max: number, help: string): number[] {
  const numbers = text
    .split(/[ ,;:-]+/)
    .filter(Boolean)
    .map((part) => (/^\d+$/.test(part) ? Number(part) : NaN));
  const isGood =
    numbers.length > 0 && !text.startsWith('-') && numbers.every((number) => number >= min && number <= max);
  return isGood ? numbers : refuse(help);
}

/** Letters alone, without the spaces, commas, dashes and arrows between them. */
export function readLetters(text: string, help: string): string {
  const letters = text.replace(/[ ,.>→-]/g, '');
  return /^[A-Z]+$/.test(letters) ? letters : refuse(help);
}

/** A choice by its name. */
export function readChoice<Choice extends string>(text: string, choices: readonly Choice[]): Choice {
  const squeezed = (words: string): string => words.toUpperCase().replaceAll(' ', '');
  return (
    choices.find((choice) => squeezed(choice) === squeezed(text)) ??
    refuse(`Type one of these: ${choices.join(', ')}.`)
  );
}
