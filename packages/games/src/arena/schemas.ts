import { displayName, foldName } from '@tiny-robots/engine';
import { botLevel, LIMITS } from '@tiny-robots/protocol';
import { z } from 'zod';
import { ROBOT_POINTS, type ArenaAction, type ArenaTypes } from './view.ts';

const robotPoints = z.int().min(ROBOT_POINTS.min).max(ROBOT_POINTS.max).default(ROBOT_POINTS.standard);
const robot = z.strictObject({ energy: robotPoints, shield: robotPoints });

const movePoints = z.int().min(0).max(LIMITS.movePoints);
const move = z
  .strictObject({ name: displayName, energyCost: movePoints, impact: movePoints })
  .refine((given) => given.energyCost + given.impact > 0, 'A move has a cost, an impact or both');

// Counted before any is checked, so that a huge list is refused at once.
const moves = z
  .preprocess((given, context) => {
    if (Array.isArray(given) && given.length > LIMITS.movesInMatch) {
      context.addIssue(`A match has at most ${LIMITS.movesInMatch} moves`);
    }
    return given;
  }, z.array(move).max(LIMITS.movesInMatch))
  .refine(
    (given) => given.some(({ energyCost }) => energyCost === 0),
    'One move must cost 0 energy, or a robot that runs out would be stuck',
  )
  .refine(
    (given) => new Set(given.map(({ name }) => foldName(name))).size === given.length,
    'Two moves have the same name',
  );

export const arenaOptions = z
  .strictObject({
    mode: z.enum(['classic', 'draft']).default('classic'),
    left: robot.optional(),
    right: robot.optional(),
    moves: moves.optional(),
    turnSeconds: z.int().min(LIMITS.turnSeconds.min).max(LIMITS.turnSeconds.max).nullish(),
    series: z.boolean().optional().describe('Two legs on one deal, with the sides swapped'),
    opponent: botLevel.optional().describe('A bot takes seat 1'),
  })
  .refine(
    ({ mode, left, right, moves }) => mode === 'classic' || !(left ?? right ?? moves),
    'A draft deals its own robots and moves; use classic mode to set them',
  );

const moveName = z.string().max(2 * LIMITS.nameLength);

export const arenaAction: z.ZodType<ArenaAction> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), move: moveName }),
  z.object({ type: z.literal('pick'), move: moveName }),
  z.object({ type: z.literal('resign') }),
  z.object({ type: z.literal('claim') }).describe('Win a match without a clock, against an absent opponent'),
  z.object({ type: z.literal('cancel') }).describe('Close a room that is still waiting'),
  z.object({ type: z.literal('add-bot'), level: botLevel }).describe('Stop waiting and play a bot'),
]);

export interface ArenaRules extends ArenaTypes {
  options: z.infer<typeof arenaOptions>;
  secret: never;
}
