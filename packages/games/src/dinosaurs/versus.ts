import type { Context, Lapse, State } from '@tiny-robots/engine';
import type { DinosaursRules } from './schemas.ts';
import { MISSED_TURNS_TO_LOSE, seatToMove } from './view.ts';

type Draft = State<DinosaursRules>;

/** Starts the clock of a hunt, or of a turn in versus. */
export function startClock(draft: Draft, context: Context<DinosaursRules>): void {
  const { seconds } = context.before.shared;
  if (seconds !== null) draft.deadline = context.now + seconds * 1000;
}

export function endTurn(draft: Draft, context: Context<DinosaursRules>): void {
  const { dinosaursLeft, versus, scores } = draft.shared;
  if (dinosaursLeft > 0 && draft.turn !== versus?.turns) {
    draft.turn++;
    return startClock(draft, context);
  }
  const [first = 0, second = 0] = scores;
  const winner = first === second ? null : Number(second > first);
  context.finish({ winner, reason: dinosaursLeft === 0 ? 'cleared' : 'turn-limit' });
}

export function missTurn(
  draft: Draft,
  missed: number[],
  context: Context<DinosaursRules>,
): Lapse<DinosaursRules> {
  const seat = seatToMove(draft.turn);
  missed[seat] = (missed[seat] ?? 0) + 1;
  if (missed[seat] >= MISSED_TURNS_TO_LOSE) context.finish({ winner: 1 - seat, reason: 'timeout' });
  else endTurn(draft, context);
  return { type: 'timeout', seat };
}
