import { Refusal } from '@tiny-robots/protocol';
import type { Moment } from './context.ts';
import type { Game } from './game.ts';
import { post } from './parent.ts';
import type { State, Step } from './state.ts';
import { step, type RoomPlan } from './steps.ts';

/** Records that a seat wants to play again; bots always do. Once all have asked, `room` is to be opened. */
export function askRematch(game: Game, state: State, seat: number, room: string, moment: Moment): Step {
  if (!game.rematch) throw new Refusal('invalid', `${game.title} has no rematch.`);
  if (state.parent !== null) throw new Refusal('forbidden', 'The host decides what is played next.');
  if (state.status !== 'finished')
    throw new Refusal('invalid', 'Finish this game before asking for a rematch.');
  if (state.players.length < state.ledger.seating.min)
    throw new Refusal('invalid', 'This game never started.');
  return step(game, state, moment, (draft) => {
    draft.rematch.push(seat);
    if (state.players.every((player, other) => player.bot ?? draft.rematch.includes(other))) {
      post(draft, { type: 'rematch', room });
    }
    return { type: 'rematch', seat };
  });
}

/** The same players, tokens and options, with the seats reversed. */
export function planRematch({ players, listed, ledger }: State, seed: string): RoomPlan {
  const newcomers = players.map((player, seat) => ({ ...player, key: ledger.seatKeys[seat] ?? null }));
  return { options: ledger.options, seed, hostKey: ledger.hostKey, listed, newcomers: newcomers.reverse() };
}
