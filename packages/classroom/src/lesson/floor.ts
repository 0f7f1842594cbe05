// The child rooms of a class: who is at which, and until when.
import { checkWatchers, openChildren, orderChildren, type Member } from '@tiny-robots/engine';
import { badgeOf } from '../personal.ts';
import type { Desk, Scene } from '../scene.ts';
import type { ActivityKind, Mark } from '../types.ts';

export interface Setting {
  kind: ActivityKind;
  activity: number | null;
  game: string;
  options: unknown;
  seed?: string;
  /** Before any multiplier. */
  limitMs: number | null;
}

export function memberOf(scene: Scene, seats: number[], name = scene.robotOf(seats[0] ?? -1)): Member {
  const bots = seats.map((seat) => scene.draft.players[seat]?.bot);
  const bot = bots.every(Boolean) ? bots[0] : undefined;
  return { seats: [...seats], name, ...(bot && { bot }) };
}

/** Opens a room for each list of members, and gives their ids. Pages move there once they are open. */
export function openDesks(scene: Scene, setting: Setting, tables: readonly Member[][]): string[] {
  const { draft, context, secret, now } = scene;
  const { kind, activity, game, options, seed, limitMs } = setting;
  // A whole room gets the extra time, so that nothing on a screen says whose it is. A crowd gets none.
  const factorOf = (members: Member[]): number =>
    kind === 'together'
      ? 1
      : Math.max(
          1,
          ...members.flatMap(({ seats }) =>
            seats.map((seat) => badgeOf(context.before, seat)?.timeFactor ?? 1),
          ),
        );
  const plans = tables.map((members) => ({ members, timeFactor: factorOf(members) }));
  dismissPractice(
    scene,
    tables.flat().flatMap(({ seats }) => seats),
  );
  const rooms = openChildren(
    draft,
    context.random,
    { game, options, seed, tag: `${kind} ${activity}` },
    plans,
  );

  plans.forEach(({ members, timeFactor }, index) => {
    const room = rooms[index] as string;
    const endsAt = limitMs === null ? null : Math.round(now + limitMs * timeFactor);
    const desk: Desk = {
      kind,
      activity,
      seats: members.flatMap(({ seats }) => seats),
      names: members.slice(0, 2).map(({ name }) => name),
      openedAt: now,
      endsAt,
      timeFactor,
      scoredAfter: {},
    };
    secret.desks[room] = desk;
    for (const seat of desk.seats) place(scene, seat, room, desk);
    wakeBy(scene, endsAt);
  });
  if (scene.shared.paused) orderChildren(draft, 'pause', rooms);
  return rooms;
}

export function place(scene: Scene, seat: number, room: string, desk: Readonly<Desk>): void {
  const student = scene.student(seat);
  scene.secret.deskOf[seat] = room;
  student.doing = desk.kind === 'practice' ? 'practising' : 'playing';
  student.endsAt = desk.endsAt;
  // A team's absent member gets no mark, unless they come while it plays.
  const isAbsentMember = desk.kind === 'tournament' && scene.secret.spec?.teams && !scene.isHere(seat);
  if (desk.activity === null || isAbsentMember) return;
  const { rooms } = markOf(scene, seat, desk.activity);
  // Practice can go on for ever, so only its latest tries keep a link.
  if (rooms.push(room) > 5 && desk.kind === 'practice') rooms.shift();
}

export function markOf(scene: Scene, seat: number, activity: number): Mark {
  return (scene.student(seat).marks[activity] ??= { score: 0, rank: null, seconds: null, rooms: [] });
}

/** The seats of a room that are still at it. */
export function seatsAt(scene: Scene, room: string): number[] {
  return scene.secret.desks[room]?.seats.filter((seat) => scene.secret.deskOf[seat] === room) ?? [];
}

/** Frees a room's students. Their pages keep showing it. */
export function clearDesk(scene: Scene, room: string): void {
  for (const seat of seatsAt(scene, room)) {
    Reflect.deleteProperty(scene.secret.deskOf, seat);
    Object.assign(scene.student(seat), { doing: 'free', trouble: null, endsAt: null });
  }
  Reflect.deleteProperty(scene.secret.desks, room);
}

/** Ends rooms whose result is no longer wanted. */
export function dismiss(scene: Scene, rooms: readonly string[]): void {
  const open = [...new Set(rooms)].filter((room) => room in scene.secret.desks);
  for (const room of open) clearDesk(scene, room);
  orderChildren(scene.draft, 'end', open);
}

function dismissPractice(scene: Scene, seats: readonly number[]): void {
  const { deskOf, desks } = scene.secret;
  const rooms = seats.flatMap((seat) => deskOf[seat] ?? []);
  dismiss(
    scene,
    rooms.filter((room) => desks[room]?.kind === 'practice'),
  );
}

/** Ends rooms as they stand. Each then reports its scores. */
export function settle(scene: Scene, rooms: string[]): void {
  for (const room of rooms) {
    const desk = scene.secret.desks[room];
    if (desk) desk.endsAt = null;
  }
  orderChildren(scene.draft, 'end', rooms);
}

/** Brings the class's own deadline forward. One that comes too early does no harm. */
export function wakeBy({ draft, shared }: Scene, time: number | null): void {
  if (time !== null && !shared.paused) draft.deadline = Math.min(draft.deadline ?? Infinity, time);
}

/** Ends the practice rooms that earn no marks. */
export function dismissIdlePractice(scene: Scene): void {
  dismiss(
    scene,
    scene.desks().flatMap(([room, { activity }]) => (activity === null ? room : [])),
  );
}

/** Whoever was let in to watch the last room only because it was shown is put out of it. */
export function setSpotlight({ shared, draft }: Scene, room: string | null): void {
  if (shared.spotlight !== null && shared.spotlight !== room) checkWatchers(draft);
  shared.spotlight = room;
}
