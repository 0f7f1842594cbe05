import type { Leader } from '../types.ts';

/** A question has `choices`, of which any in `correct` is right; or none, and a typed answer in `accepted`. */
export interface Question {
  text: string;
  choices: string[];
  correct: number[];
  accepted: string[];
  /** Null leaves it to the teacher to close the question. */
  seconds: number | null;
  explanation: string;
}

export interface QuestionSet {
  title: string;
  questions: Question[];
}

/** `plain` is a point for each right answer. `speed` is from 500 to 1,000, the more the sooner. */
export type Scoring = 'plain' | 'speed';

export interface Reveal extends Pick<Question, 'correct' | 'accepted' | 'explanation'> {
  /** How many took each choice. For a typed answer: how many were right, and how many wrong. */
  spread: number[];
}

export interface Round {
  title: string;
  scoring: Scoring;
  count: number;
  /** From 1; 0 until the first is asked. */
  number: number;
  question: Pick<Question, 'text' | 'choices' | 'seconds'> | null;
  answered: number;
  /** Null while the question is open. */
  reveal: Reveal | null;
  leaders: Leader[];
}

export type Answer = number | string;

export interface Answerer {
  score: number;
  answer: Answer | null;
  /** For the present question, once it is revealed. */
  gained: number | null;
}

export type RoundAction =
  | { type: 'answer'; choice: number }
  | { type: 'input'; text: string }
  | { type: 'next' }
  | { type: 'reveal' };

export interface RoundTypes {
  shared: Round;
  own: Answerer;
  /** By seat, the answers to the present question. Typed ones are never shown to anyone else. */
  host: { answers: Partial<Record<number, Answer>> };
  action: RoundAction;
  result: null;
}
