import { current, isDraft } from 'mutative';

/** Part of a draft as it stands now, for reading at full speed. Writing to it changes nothing. */
export function plain<T extends object>(part: T): Readonly<T> {
  return isDraft(part) ? current(part) : part;
}
