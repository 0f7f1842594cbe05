import { Refusal } from '@tiny-robots/protocol';
import type { Moment } from './context.ts';
import type { Game } from './game.ts';
import type { Errand, State, Step } from './state.ts';
import { step, type RoomPlan } from './steps.ts';

/** Records that a seat wants to play again; bots always do. Once all have asked, `room` is to be opened. */
export function askRematch(game: Game, state: State, seat: number, room: string, moment: Moment): Step {
  if (!game.rematch) throw new Refusal('invalid', `${game.title} has no rematch.`);
  if (state.status !== 'finished')
    throw new Refusal('invalid', 'Finish this game before asking for a rematch.');
  if (state.players.length < state.ledger.seating.min)
    throw new Refusal('invalid', 'This game never started.');
  return step(game, state, moment, (draft) => {
    draft.rematch.push(seat);
    if (state.players.every((player, other) => player.bot ?? draft.rematch.includes(other))) {
      draft.ledger.outbox.push({ type: 'open-rematch', room });
    }
    return { type: 'rematch', seat };
  });
}

/** The same players, tokens and options, with the seats reversed. */
export function planRematch({ players, listed, ledger }: State, seed: string): RoomPlan {
  const newcomers = players.map((player, seat) => ({ ...player, key: ledger.seatKeys[seat] ?? null }));
  return { options: ledger.options, seed, hostKey: ledger.hostKey, listed, newcomers: newcomers.reverse() };
}

/** Tells everyone where to go, now that the rematch's room is stored. */
export function announceRematch(game: Game, state: State, errand: Errand, moment: Moment): Step {
  return step(game, state, moment, (draft) => {
    draft.ledger.outbox.shift();
    draft.next = errand.room;
    return { type: 'next' };
  });
}
