import { legalFor, type Game, type State } from '@tiny-robots/engine';
import type { BotLevel } from '@tiny-robots/protocol';

/** Long enough for a player to see their own move land. */
const BOT_PAUSE_MS = 800;

export function botToMove(game: Game, state: State): { seat: number; level: BotLevel } | undefined {
  for (const [seat, { bot }] of state.players.entries()) {
    if (bot && legalFor(game, state, { seat, host: false })?.length !== 0) return { seat, level: bot };
  }
}

/** When a room that has just reached this state next needs the server, with nobody asking. */
export function wakeTime(game: Game, state: State, now: number): number | null {
  if (state.ledger.outbox.length > 0) return now;
  return botToMove(game, state) ? now + BOT_PAUSE_MS : state.deadline;
}
