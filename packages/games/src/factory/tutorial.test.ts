import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url), 'utf8');
const squeezed = (code) => code.replace(/\s+/g, '');

test('every listing in the tutorial is code that ships', () => {
  const tutorial = read('docs/adding-a-game.md');
  const listings = [...tutorial.matchAll(/`([\w./-]+)`:\n\n(?:<!--.*-->\n)?```\w+\n([^]*?)```/g)];
  expect(listings).toHaveLength(tutorial.match(/^```\w/gm).length);
  for (const [, path, code] of listings) expect(squeezed(read(path)), path).toContain(squeezed(code));
});
