import { Refusal } from '@tiny-robots/protocol';
import { z } from 'zod';
import { cellName, isOn, type Cell, type Size } from './cells.ts';

/** `field` names the option at fault, if it is one. */
export function refuseIfOffGrid(size: Size, cell: Cell, field?: string): void {
  if (isOn(size, cell)) return;
  const cause = `${cellName(cell)} is off the grid, which has rows 0–${size.rows - 1} and columns 0–${size.cols - 1}.`;
  throw new Refusal('off-grid', field ? `${field}: ${cause}` : cause);
}

/** A list that is counted before any item is checked, so that a huge one is refused at once. */
export function countedFirst<Schema extends z.ZodType>(
  schema: Schema,
  most: number,
  items: string,
): z.ZodType<z.output<Schema>> {
  return z.preprocess((given, context) => {
    if (Array.isArray(given) && given.length > most) context.addIssue(`List at most ${most} ${items}`);
    return given;
  }, schema);
}
