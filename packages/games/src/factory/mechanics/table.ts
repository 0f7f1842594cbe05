// What the games for several share: their options, their clock, and the end for one who stays away.
import type { Context, RuleTypes, State } from '@tiny-robots/engine';
import { LIMITS } from '@tiny-robots/protocol';
import { z } from 'zod';
import { waitingActions } from '../../grid/waiting.ts';
import type { FactoryTypes, Remark, Reply } from '../run.ts';
import { difficulty, inputAction } from './frame.ts';

export const CONTEST_SECONDS = 20;
/** Turns in a row that the clock may take from a player. */
export const MOST_MISSED = 3;

export interface TableOptions {
  difficulty?: z.infer<typeof difficulty>;
  players?: number | undefined;
  turnSeconds?: number | undefined;
}

export interface TableRules<Board, Secret> extends FactoryTypes<Board>, Pick<RuleTypes, 'options'> {
  options: TableOptions;
  secret: Secret;
}

type AnyTable = TableRules<unknown, unknown>;

export function tableOptions(mostPlayers: number): z.ZodType<TableOptions> {
  return z.strictObject({
    difficulty,
    players: z.int().min(1).max(mostPlayers).optional().describe('How many people play; one, if left out'),
    turnSeconds: z.int().min(LIMITS.turnSeconds.min).max(LIMITS.turnSeconds.max).optional(),
  });
}

export const tableAction = z.discriminatedUnion('type', [inputAction, ...waitingActions]);

export function contestOptions(options: TableOptions): TableOptions {
  return { ...options, players: 2, turnSeconds: options.turnSeconds ?? CONTEST_SECONDS };
}

export function windClock(draft: State<AnyTable>, now: number): void {
  const { seconds } = draft.shared;
  if (seconds !== null && draft.status === 'running') draft.deadline = now + seconds * 1000;
}

/** The winner is the one with most points among those who are still there, if there is only one. */
export function finishOnPoints(
  scores: readonly number[],
  absent: readonly number[],
  context: Pick<Context<AnyTable>, 'finish'>,
): void {
  const present = [...scores.keys()].filter((seat) => !absent.includes(seat));
  const best = Math.max(...present.map((seat) => scores[seat] ?? 0));
  const [winner = null, ...level] = present.filter((seat) => scores[seat] === best);
  context.finish({
    winner: level.length > 0 ? null : winner,
    reason: absent.length > 0 ? 'absent' : 'points',
  });
}

export function announce(draft: State<AnyTable>, seat: number, remark: Remark): Reply {
  draft.shared.last = remark;
  const status = draft.status === 'finished' ? 'finished' : 'running';
  return { outcome: remark.outcome, message: remark.message, status, score: draft.shared.scores[seat] ?? 0 };
}
