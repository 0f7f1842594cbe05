import { LIMITS } from '@tiny-robots/protocol/limits';
import type { Question } from './types.ts';

/** Why a question cannot be asked, if it cannot. The editor, the import and the server all ask this. */
export function faultOfQuestion({
  text,
  choices,
  correct,
  accepted,
  seconds,
  explanation,
}: Question): string | undefined {
  const { questionLength, answerLength, choicesInQuestion, questionSeconds } = LIMITS;
  const answers = [...choices, ...accepted];
  if (!text.trim()) return 'It has no question';
  if (Math.max(text.length, explanation.length) > questionLength) {
    return `A question or its explanation has at most ${questionLength} characters`;
  }
  if (answers.length === 0) return 'It has no answers';
  if (answers.length > choicesInQuestion) return `A question has at most ${choicesInQuestion} answers`;
  if (answers.some((answer) => !answer.trim())) return 'One of its answers is blank';
  if (answers.some((answer) => answer.length > answerLength))
    return `An answer has at most ${answerLength} characters`;
  if (choices.length > 0 && accepted.length > 0) return 'It has both choices and typed answers';
  if (choices.length === 1) return 'It needs two or more choices';
  if (new Set(choices).size < choices.length) return 'Two of its choices are the same';
  if (choices.length > 0 && correct.length === 0) return 'No choice is marked as right';
  if (correct.some((choice) => choices[choice] === undefined))
    return 'Its right answer is not one of its choices';
  if (
    seconds !== null &&
    !(Number.isInteger(seconds) && seconds >= questionSeconds.min && seconds <= questionSeconds.max)
  ) {
    return `Its time limit must be from ${questionSeconds.min} to ${questionSeconds.max} seconds`;
  }
}
