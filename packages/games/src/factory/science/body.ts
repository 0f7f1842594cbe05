import { matchingGame } from '../mechanics/matching.ts';
import { BODY_PARTS } from './body-bank.ts';

export interface BodyPart {
  name: string;
  /** Across and down on the figure. */
  place: number[];
}

export const body = matchingGame<BodyPart>(
  'body',
  BODY_PARTS.map(({ name, job, place }) => ({
    thing: { name, place },
    meaning: job,
    why: `The ${name} ${job}.`,
  })),
);
