import { LIMITS } from '@tiny-robots/protocol';
import { z } from 'zod';
import { countedFirst } from '../grid/checks.ts';
import { waitingActions } from '../grid/waiting.ts';
import { CAMPAIGN_STAGES, type RescueAction, type RescueTypes } from './view.ts';

const { levelSide, levelTurns, gridSeconds } = LIMITS;
const SIDES = `A level has from ${levelSide.min} to ${levelSide.max} rows and columns`;

const row = z.string().trim().toUpperCase().min(levelSide.min, SIDES).max(levelSide.max, SIDES);
const level = z.strictObject({
  map: countedFirst(z.array(row).min(levelSide.min, SIDES), levelSide.max, 'rows').describe(
    'Rows of . (floor), # (obstacle), R (robot) and P (person)',
  ),
  turns: z.int().min(1).max(levelTurns),
});

export const rescueOptions = z
  .strictObject({
    difficulty: z.enum(['easy', 'medium', 'hard']).optional(),
    stage: z.int().min(1).max(CAMPAIGN_STAGES).optional().describe('A level of the campaign'),
    level: level.optional().describe('A level of your own'),
    race: z.boolean().optional().describe('Several players, started by the host'),
    seconds: z.int().min(gridSeconds.min).max(gridSeconds.max).optional().describe('The length of a race'),
  })
  .refine(
    ({ difficulty, stage, level }) => [difficulty, stage, level].filter(Boolean).length <= 1,
    'Give only one of difficulty, stage and level',
  )
  .refine(({ race, seconds }) => race === true || seconds === undefined, 'Only a race has seconds');

export const rescueAction: z.ZodType<RescueAction> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('input'), text: z.string().trim().toUpperCase().describe('U, D, L or R') }),
  ...waitingActions,
]);

export interface RescueRules extends RescueTypes {
  options: z.infer<typeof rescueOptions>;
  secret: never;
}
