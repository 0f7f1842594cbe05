import { drawSeed, plain } from '@tiny-robots/engine';
import { Refusal } from '@tiny-robots/protocol';
import type { Scene } from '../scene.ts';
import { memberOf, openDesks, type Setting } from './floor.ts';
import { checked, gameOf, settingOf } from './setting.ts';

/** A student who is in a hurry for another room waits this long, so that nobody can flood the class with them. */
const LEAST_STAY_MS = 3000;

/** A room of the student's own, which a match of theirs will replace. */
export function practise(scene: Scene, seat: number, game: string | undefined, options: unknown): void {
  const { secret, shared } = scene;
  if (shared.paused) throw new Refusal('paused', 'The class is paused.');
  if (scene.student(seat).doing === 'playing') throw new Refusal('forbidden', 'Finish your game first.');
  const present = secret.desks[secret.deskOf[seat] ?? ''];
  if (present && scene.now - present.openedAt < LEAST_STAY_MS) {
    throw new Refusal(
      'rate-limited',
      `Try this game for ${LEAST_STAY_MS / 1000} seconds before you start another.`,
    );
  }
  const setting = { ...settingFor(scene, game, options), seed: nextSeed(scene, seat) };
  openDesks(scene, setting, [[memberOf(scene, [seat])]]);
}

/** With no game named, it is the class's own. */
function settingFor(scene: Scene, game: string | undefined, options: unknown): Setting {
  const { running, secret, games } = scene;
  if (game === undefined && running?.kind === 'practice') return settingOf(scene);
  const current =
    secret.spec && !gameOf(games, secret.spec.game).isLedByHost ? plain(secret.spec) : undefined;
  const wanted = game === undefined && current ? current : { game: game ?? games[0]?.id ?? '', options };
  const spec = checked(games, { kind: 'practice', game: wanted.game, options: wanted.options });
  return { kind: 'practice', activity: null, game: spec.game, options: spec.options, limitMs: null };
}

/** Everyone's first try has one seed, their second another, and so on: forty students then cost one deal. */
function nextSeed({ secret, context }: Scene, seat: number): string {
  secret.practice ??= { seed: drawSeed(context.random), tries: {} };
  const { seed, tries } = secret.practice;
  return `${(tries[seat] = (tries[seat] ?? 0) + 1)} ${seed}`;
}
