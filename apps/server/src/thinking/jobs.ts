import { Random, startGame, type Game, type Opening, type Played, type RuleTypes } from '@tiny-robots/engine';
import type { BotLevel, Mistake, View } from '@tiny-robots/protocol';

/** The rules' slow work. Each job takes and gives plain data, so that it can cross to a thread. */
const jobs = {
  start: (game: Game, options: unknown, seed: string): Opening<RuleTypes> => startGame(game, options, seed),
  choose: (game: Game, view: View, seat: number, level: BotLevel, seed: string): unknown =>
    game.choose?.(view, seat, level, new Random(seed)),
  review: (game: Game, played: Played<RuleTypes>[]): Mistake[] => game.review?.(played) ?? [],
};

export type Job = keyof typeof jobs;
export type JobInput<Name extends Job> =
  Parameters<(typeof jobs)[Name]> extends [Game, ...infer Input] ? Input : never;
export type JobOutput<Name extends Job> = ReturnType<(typeof jobs)[Name]>;

export function runJob(games: readonly Game[], name: Job, gameId: string, input: unknown[]): unknown {
  const job = jobs[name] as (game: Game | undefined, ...input: unknown[]) => unknown;
  return job(
    games.find(({ id }) => id === gameId),
    ...input,
  );
}
