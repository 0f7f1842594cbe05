import { LIMITS } from '@tiny-robots/protocol/limits';
import { skipped, type Skipped } from '../../files/sheet.ts';
import type { Question } from '../types.ts';

export interface Import {
  questions: (Question & { line: number })[];
  skipped: Skipped[];
}

/** Keeps a question, or reports its line if it has a fault or the set is full. */
export function keep(read: Import, line: number, question: Question, fault: string | undefined): void {
  const isFull = read.questions.length >= LIMITS.questionsInSet;
  const cause = fault ?? (isFull ? `A set has at most ${LIMITS.questionsInSet} questions` : undefined);
  if (cause) read.skipped.push(skipped(line, [question.text, ...question.choices], cause));
  else read.questions.push({ ...question, line });
}
