// A class keeps its question sets in its personal part: for the teacher alone, and outside the log.
import type { ClassView } from '../types.ts';
import type { QuestionSet } from './types.ts';

const PREFIX = 'set ';

export const setKey = (id: string): string => PREFIX + id;

export function setsOf({ personal = {} }: Pick<ClassView, 'personal'>): (QuestionSet & { id: string })[] {
  return Object.entries(personal)
    .flatMap(([key, set]) =>
      key.startsWith(PREFIX) ? { ...(set as QuestionSet), id: key.slice(PREFIX.length) } : [],
    )
    .sort((first, second) => first.title.localeCompare(second.title));
}
