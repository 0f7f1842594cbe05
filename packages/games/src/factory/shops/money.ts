import { refuse } from '../mechanics/reading.ts';

export const GOODS = ['apples', 'carrots', 'eggs', 'rolls', 'juices', 'cheeses'] as const;
export type Good = (typeof GOODS)[number];

/** In cents. */
export function readMoney(text: string): number {
  const parts = /^[$€£]?(?=[.,]?\d)(\d{0,4})(?:[.,](\d{1,2}))?[$€£]?$/.exec(
    text.replace(/ ?([$€£]) ?/g, '$1'),
  );
  if (!parts) refuse('Type an amount of money, such as 4.50.');
  return Number(parts[1]) * 100 + Number((parts[2] ?? '').padEnd(2, '0'));
}
