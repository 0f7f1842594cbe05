import type { Answerer } from '@tiny-robots/classroom/view';

export const letterOf = (choice: number): string => String.fromCharCode(65 + choice);

export function verdictOf({ answer, gained, score }: Answerer, isRevealed: boolean): string {
  if (!isRevealed) return answer === null ? '' : 'Your answer is in.';
  const total = `You have ${score} ${score === 1 ? 'point' : 'points'}.`;
  if (gained) return `Right! ${total}`;
  if (answer === null) return `No answer this time. ${total}`;
  return typeof answer === 'string' ? `“${answer}” is not it. ${total}` : `Not this time. ${total}`;
}
