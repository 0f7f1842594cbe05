import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MAIL_LINES } from './cyber/phishing-bank.ts';
import { WASTE } from './eco/waste-bank.ts';
import { BODY_PARTS } from './science/body-bank.ts';
import { ELEMENTS } from './science/element-bank.ts';
import { SPACE_QUESTIONS } from './science/space-bank.ts';
import { SIGNS } from './traffic/sign-bank.ts';
import { ANAGRAMS } from './words/scramble-bank.ts';
import { SLIPS } from './words/spelling-bank.ts';
import { MEANINGS } from './words/vocabulary-bank.ts';

const WEB = new URL('../../../../dist/web/', import.meta.url);

/** A telling text from each item. */
const BANKS = {
  mail: MAIL_LINES.map(([, text]) => text),
  waste: WASTE.map(([name]) => name),
  body: BODY_PARTS.map(({ job }) => job),
  elements: ELEMENTS.map(({ fact }) => fact),
  space: SPACE_QUESTIONS.map(({ why }) => why),
  signs: SIGNS.map(([, , , meaning]) => meaning),
  anagrams: ANAGRAMS.map(({ words, hint }) => `${words.at(-1).toLowerCase()}|${hint}`),
  slips: SLIPS.map(({ words }) => words.join(' ')),
  meanings: MEANINGS.map(([, , example]) => example),
};

test.each(Object.entries(BANKS))('the %s bank has 40 different items or more', (_name, texts) => {
  expect(texts.length).toBeGreaterThanOrEqual(40);
  expect(new Set(texts.filter(Boolean)).size).toBe(texts.length);
});

test('each group of anagrams has one set of letters', () => {
  for (const { words } of ANAGRAMS)
    expect(new Set(words.map((word) => [...word].sort().join(''))).size, words[0]).toBe(1);
});

test('no bank is in the built pages', () => {
  const scripts = readdirSync(WEB, { recursive: true }).filter((file) => file.endsWith('.js'));
  const bundle = scripts.map((file) => readFileSync(new URL(file, WEB), 'utf8')).join('\n');
  expect(bundle).toContain('Kaprekar Challenge');
  const texts = [...Object.values(BANKS).flat(), ...SLIPS.map(({ tip }) => tip)];
  expect(texts.filter((text) => bundle.includes(text))).toEqual([]);
});
