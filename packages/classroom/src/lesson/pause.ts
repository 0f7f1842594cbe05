import { orderChildren } from '@tiny-robots/engine';
import type { Scene } from '../scene.ts';
import { seatsAt, wakeBy } from './floor.ts';

/** Those who dropped longer ago than this had left already, and say nothing about the network. */
const RECENT_MS = 45_000;
/** Long enough for a reload, or for everyone to reconnect to a restarted server. */
const BLIP_MS = 3000;
const DROPPED_SHARE = 3 / 4;
const RETURNED_SHARE = 2 / 3;
/** After this, half that share will do: the rest may have left before the server restarted. */
const PATIENCE_MS = 15_000;

export function pause(scene: Scene, by: 'teacher' | 'network'): void {
  const { shared, draft } = scene;
  if (shared.paused) return void (shared.paused.by = by);
  shared.paused = { by, at: scene.now };
  draft.deadline = null;
  orderChildren(
    draft,
    'pause',
    scene.desks().map(([room]) => room),
  );
}

/** Every time that the class keeps moves on by the length of the pause. */
export function resume(scene: Scene): void {
  const { shared, secret, context, running } = scene;
  if (!shared.paused) return;
  const lost = context.now - shared.paused.at;
  shared.paused = null;
  secret.resumedAt = context.now;
  const later = (time: number | null): number | null => {
    if (time === null) return null;
    wakeBy(scene, time + lost);
    return time + lost;
  };
  if (running)
    Object.assign(running, { endsAt: later(running.endsAt), nextRoundAt: later(running.nextRoundAt) });
  for (const [room, desk] of Object.entries(secret.desks)) {
    desk.openedAt += lost;
    desk.endsAt = later(desk.endsAt);
    for (const seat of seatsAt(scene, room)) scene.student(seat).endsAt = desk.endsAt;
  }
  orderChildren(scene.draft, 'resume', Object.keys(secret.desks));
}

/** Pauses when those in play drop and most of the class is gone with them, and goes on when they are back. */
export function mindNetwork(scene: Scene): void {
  const { shared, secret, context } = scene;
  if (shared.paused?.by === 'network') {
    const share = secret.dropped.filter((seat) => context.isPresent(seat)).length / secret.dropped.length;
    const hasWaited = context.now - shared.paused.at >= PATIENCE_MS;
    if (share >= (hasWaited ? RETURNED_SHARE / 2 : RETURNED_SHARE)) resume(scene);
  }
  if (shared.paused || !scene.running) return;
  const longestAway = Math.min(RECENT_MS, context.now - secret.resumedAt);
  const students = scene.seatsWhere(
    ({ attendance }, seat) => attendance === 'in' && !context.before.players[seat]?.bot,
  );
  const here = students.filter((seat) => context.awayFor(seat) < BLIP_MS);
  const dropped = students.filter((seat) => {
    const away = context.awayFor(seat);
    return away >= BLIP_MS && away <= longestAway && context.before.own[seat]?.doing === 'playing';
  });
  if (dropped.length < 2 || dropped.length < (dropped.length + here.length) * DROPPED_SHARE) return;
  secret.dropped = dropped;
  pause(scene, 'network');
}
