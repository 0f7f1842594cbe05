import { typedText } from '@tiny-robots/engine';
import { LIMITS } from '@tiny-robots/protocol';
import { z } from 'zod';
import { faultOfQuestion } from './checks.ts';
import type { RoundAction } from './types.ts';

const question = z
  .object({
    text: z.string().describe('Code goes in backticks'),
    choices: z.array(z.string()).default([]),
    correct: z
      .array(z.int())
      .max(LIMITS.choicesInQuestion)
      .default([])
      .describe('Places in `choices`, from 0'),
    accepted: z.array(z.string()).default([]).describe('For a typed answer, in place of `choices`'),
    seconds: z.number().nullable().default(null),
    explanation: z.string().default(''),
  })
  .superRefine((given, context) => {
    const fault = faultOfQuestion(given);
    if (fault) context.addIssue(fault);
  });

export const questionSetFields = {
  title: typedText(80),
  questions: z
    .array(question)
    .min(1, 'A set needs a question')
    .max(LIMITS.questionsInSet, `A set has at most ${LIMITS.questionsInSet} questions`)
    .refine(
      (given) => JSON.stringify(given).length <= LIMITS.questionSetBytes,
      `A set may be at most ${LIMITS.questionSetBytes / 1024} KB`,
    ),
};

export const roundOptions = z.object({
  ...questionSetFields,
  scoring: z.enum(['plain', 'speed']).default('plain'),
});

export const roundAction: z.ZodType<RoundAction> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('answer'), choice: z.int().min(0) }),
  z.object({
    type: z.literal('input'),
    text: z.string().trim().min(1, 'Type an answer').max(LIMITS.answerLength),
  }),
  z.object({ type: z.literal('next') }).describe('The host asks the next question, or ends after the last'),
  z.object({ type: z.literal('reveal') }).describe('The host closes the question'),
]);
