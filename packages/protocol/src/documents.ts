// Typed documents, and the trials that a workbook's Bug Hunter rows ask for.
import { z } from 'zod';
import { LIMITS } from './limits.ts';
import { resumeRequest, roomId } from './requests.ts';

export const documentRequest = z.object({ room: roomId, name: z.string().max(64) });
export const documentOpenRequest = documentRequest.extend({ token: resumeRequest.shape.token });
export const documentUpdateRequest = documentRequest.extend({ update: z.base64() });

export type DocumentRequest = z.infer<typeof documentRequest>;
export type DocumentOpenRequest = z.infer<typeof documentOpenRequest>;
export type DocumentUpdate = z.infer<typeof documentUpdateRequest>;

export type DocumentRight = 'read' | 'write';

/** Bytes travel as base64. */
export interface OpenedDocument {
  right: DocumentRight;
  /** The whole document, as one Yjs update. */
  update: string;
  /** Seals the edits that a device keeps until they are acknowledged. It must not be kept with them. */
  draftKey: string;
}

export interface DocumentList {
  /** Those that have been written in. */
  names: string[];
}

const { trialInputs, trialInputLength, trialSeedLength, trialOptionsBytes } = LIMITS;

export const trialRequest = z.object({
  game: z.string().max(64),
  options: z
    .record(z.string(), z.union([z.string(), z.number(), z.boolean()]))
    .refine((options) => JSON.stringify(options).length <= trialOptionsBytes, 'The set-up is too long')
    .default({}),
  seed: z
    .string()
    .regex(new RegExp(`^\\w{1,${trialSeedLength}}$`), `A seed is up to ${trialSeedLength} letters or digits`)
    .default('1'),
  inputs: z
    .array(z.string().max(trialInputLength, `An input is at most ${trialInputLength} characters`).nullable())
    .max(trialInputs, `A test has at most ${trialInputs} inputs`)
    .describe('Null waits until the clock runs out'),
});

export type TrialRequest = z.infer<typeof trialRequest>;

/** What a game did with a list of inputs. Nothing in it is particular to the built-in games. */
export interface Transcript {
  /** What the player is shown before the first input. */
  opening: string;
  steps: {
    input: string | null;
    output: string;
    refused: boolean;
    /** Whether the game's state differs from before this input. */
    changed: boolean;
  }[];
  ending: 'won' | 'lost' | 'drawn' | null;
}
