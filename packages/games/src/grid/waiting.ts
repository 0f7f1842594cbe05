import type { Context, RuleTypes } from '@tiny-robots/engine';
import { botLevel, Refusal } from '@tiny-robots/protocol';
import { z } from 'zod';

/** What can be done in a room that is waiting for its players. */
export const waitingActions = [
  z.object({ type: z.literal('start') }).describe('The host starts a hunt or a race'),
  z.object({ type: z.literal('add-bot'), level: botLevel }).describe('Seat a bot'),
  z.object({ type: z.literal('cancel') }).describe('Close a room that is still waiting'),
] as const;

export type WaitingAction = z.infer<(typeof waitingActions)[number]>;

export function prepareRoom<G extends RuleTypes>(
  mayAct: boolean,
  action: WaitingAction,
  context: Context<G>,
): void {
  if (!mayAct) throw new Refusal('forbidden', 'Only the host can do that.');
  if (context.before.status !== 'waiting') throw new Refusal('stale', 'The game has already started.');
  if (action.type === 'add-bot') context.seatBot(action.level);
  else if (action.type === 'cancel') context.finish({ winner: null, reason: 'cancelled' });
  else context.begin();
}
