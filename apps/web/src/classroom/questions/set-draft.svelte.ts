import { faultOfQuestion, type Question, type QuestionSet } from '@tiny-robots/classroom/view';
import { Stored } from '../../app/storage.ts';

export type SavedSet = QuestionSet & { id: string };

/** The set in a class's editor. It is kept for this tab, so that leaving the page or reloading loses no typing. */
export class SetDraft {
  set = $state<SavedSet | null>(null);
  readonly #stored: Stored<SavedSet | null>;

  /** Make one while a component starts. */
  constructor(room: string) {
    this.#stored = new Stored<SavedSet | null>('sessionStorage', `question-set:${room}`, null);
    this.set = this.#stored.get();
    $effect(() => this.#stored.set($state.snapshot(this.set)));
  }
}

export function blankQuestion(): Question {
  return { text: '', choices: ['', '', '', ''], correct: [], accepted: [], seconds: 30, explanation: '' };
}

/** Without the answers that were left empty. */
export function tidied({ text, choices, correct, accepted, seconds, explanation }: Question): Question {
  const filled = choices.flatMap((choice, place) => (choice.trim() ? place : []));
  return {
    text: text.trim(),
    choices: filled.map((place) => choices[place]?.trim() ?? ''),
    correct: filled.flatMap((place, index) => (correct.includes(place) ? index : [])),
    accepted: accepted.map((answer) => answer.trim()).filter(Boolean),
    seconds: seconds || null,
    explanation: explanation.trim(),
  };
}

export const faultOfDraft = (question: Question): string | undefined => faultOfQuestion(tidied(question));
