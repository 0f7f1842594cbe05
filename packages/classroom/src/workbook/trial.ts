// Plays a Bug Hunter row's inputs against a built-in game, in a room that is never stored.
import { legalFor, openRoom, passDeadline, playAction, Random, viewOf } from '@tiny-robots/engine';
import type { Game, State } from '@tiny-robots/engine';
import { parse, Refusal, type Transcript, type TrialRequest } from '@tiny-robots/protocol';

const PLAYER = { seat: 0, host: false };
/** Bots move until it is the player's turn again, which no game puts off for this long. */
const BOT_MOVES_IN_A_ROW = 100;

export function runTrial(game: Game, request: TrialRequest): Transcript {
  if (!game.factory) throw new Refusal('invalid', 'game: Tests run against Game Factory games only.');
  // No live room's seed has a space in it, so no trial can deal what a live room was dealt.
  const seed = `trial ${request.seed}`;
  const options = parse(game.options, request.options, 'options');
  const plan = { options, seed, hostKey: null, listed: false, newcomers: [{ key: null }] };
  const botsChance = new Random(`bots ${request.seed}`);
  let now = 0;
  let { state } = openRoom(game, plan, now);
  if (state.status === 'waiting')
    throw new Refusal('invalid', 'options: A test needs a game for one player.');

  function letBotsMove(): unknown[] {
    const results: unknown[] = [];
    while (game.choose && results.length < BOT_MOVES_IN_A_ROW) {
      const seat = state.players.findIndex(
        ({ bot }, each) => bot && legalFor(game, state, { seat: each, host: false })?.length !== 0,
      );
      const level = state.players[seat]?.bot;
      if (!level) break;
      const bot = { seat, host: false };
      const action = game.choose(viewOf(state, bot), seat, level, botsChance);
      const played = playAction(game, state, bot, { action }, { now });
      state = played.state;
      results.push(played.change.private ? undefined : played.change.result);
    }
    return results;
  }

  function answer(input: string | null): string {
    if (input === null && state.deadline === null) return 'No clock is running, so nothing happens.';
    if (input === null) now = state.deadline ?? now;
    const played =
      input === null
        ? passDeadline(game, state, { now })
        : playAction(game, state, PLAYER, { action: { type: 'input', text: input } }, { now });
    state = played.state;
    return [played.change.result, ...letBotsMove()].flatMap(messageOf).join('\n') || 'Time passes.';
  }

  letBotsMove();
  const opening = described(viewOf(state, PLAYER).shared as object);
  const steps = request.inputs.map((input) => {
    const before = state;
    try {
      const output = answer(input);
      return { input, output, refused: false, changed: gameOf(before) !== gameOf(state) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { input, output: error.message, refused: true, changed: gameOf(before) !== gameOf(state) };
    }
  });
  return { opening, steps, ending: endingOf(state) };
}

/** Boards have no words of their own, so a line names each part of what was dealt. */
function described(shared: { board?: object }): string {
  return Object.entries(shared.board ?? shared)
    .filter(([, value]) => value !== null && !(Array.isArray(value) && value.length === 0))
    .map(([name, value]) => `${name} = ${JSON.stringify(value, null, 1).replace(/\n */g, ' ')}`)
    .join('\n');
}

function messageOf(result: unknown): string[] {
  const message = (result as { message?: unknown } | undefined)?.message;
  return typeof message === 'string' ? [message] : [];
}

/** The state less the engine's counters. */
function gameOf({ status, shared, own, secret }: State): string {
  return JSON.stringify([status, shared, own, secret]);
}

function endingOf({ outcome, players }: State): Transcript['ending'] {
  if (!outcome) return null;
  if (outcome.winner === PLAYER.seat) return 'won';
  return outcome.winner === null && players.length > 1 ? 'drawn' : 'lost';
}
