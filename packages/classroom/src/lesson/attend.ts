// The look round the room that a class takes every second.
import { plain, type Glimpse } from '@tiny-robots/engine';
import { update, type Desk, type Scene } from '../scene.ts';
import type { Activity, Student } from '../types.ts';
import { moveOn, seatStudents } from './activities.ts';
import { admitArrivals } from './contest.ts';
import { markOf } from './floor.ts';
import { rankByScore } from './leaders.ts';
import { mindNetwork } from './pause.ts';

const IDLE_MS = 45_000;
const STUCK_MS = 90_000;
const LIVE_ROOMS = 6;
/** How much closer another match must be before the projector leaves the one that it shows. */
const WORTH_SWITCHING = 0.25;

export function attend(scene: Scene): void {
  if (!scene.isAmongFriends) mindNetwork(scene);
  const { running, context } = scene;
  if (!running || scene.shared.paused) return;

  const present = scene.seatsWhere(({ attendance }, seat) => attendance === 'in' && context.isPresent(seat));
  if (running.kind === 'tournament') {
    if (admitArrivals(scene, running, present)) moveOn(scene);
  } else {
    const late = present.filter((seat) => !context.before.own[seat]?.marks[running.id]);
    if (late.length > 0) seatStudents(scene, running, late);
  }

  const seen = scene.desks().flatMap(([room, desk]) => {
    const glimpse = desk.activity === running.id && context.glimpse(room);
    return glimpse ? { room, desk, glimpse } : [];
  });
  for (const { room, desk, glimpse } of seen) noteProgress(scene, running, room, desk, glimpse);
  if (running.kind === 'race' || running.kind === 'together') rankByScore(scene, running);
  if (running.kind !== 'race' && running.kind !== 'practice') pickLive(running, seen);
}

function noteProgress(
  scene: Scene,
  { id }: Activity,
  room: string,
  desk: Readonly<Desk>,
  glimpse: Glimpse,
): void {
  const { before } = scene.context;
  const isScored = desk.kind !== 'duels' && desk.kind !== 'tournament';
  const openFor = scene.now - desk.openedAt;
  glimpse.members.forEach((seats, side) => {
    for (const seat of seats) {
      const student = before.own[seat];
      if (!student || before.secret?.deskOf[seat] !== room) continue;
      const [score = 0, marked = 0] = [glimpse.scores[side], student.marks[id]?.score];
      let scoredAfter = desk.scoredAfter[seat] ?? 0;
      if (isScored && (desk.kind === 'practice' ? score > marked : score !== marked)) {
        markOf(scene, seat, id).score = score;
        (scene.secret.desks[room] as Desk).scoredAfter[seat] = scoredAfter = openFor;
      }
      const trouble = troubleOf(
        glimpse.thinkingFor[side] ?? null,
        isScored ? openFor - scoredAfter : 0,
        desk.timeFactor,
      );
      if (trouble !== student.trouble) scene.student(seat).trouble = trouble;
    }
  });
}

function troubleOf(thinkingFor: number | null, sinceScoring: number, timeFactor: number): Student['trouble'] {
  if (thinkingFor !== null && thinkingFor >= IDLE_MS * timeFactor) return 'idle';
  return sinceScoring >= STUCK_MS * timeFactor ? 'stuck' : null;
}

/** Rooms keep their places while they last, so that the list does not change at every turn. */
function pickLive(
  activity: Activity,
  seen: readonly { room: string; desk: Readonly<Desk>; glimpse: Glimpse }[],
): void {
  const closest = seen.toSorted((first, second) => second.glimpse.closeness - first.glimpse.closeness);
  const kept = plain(activity.live).flatMap(({ room }) => seen.find((each) => each.room === room) ?? []);
  const [best, followed] = [closest[0], kept[0]];
  const isFollowedOver = followed?.room !== activity.live[0]?.room;
  const switches =
    best &&
    (!followed || isFollowedOver || best.glimpse.closeness - followed.glimpse.closeness > WORTH_SWITCHING);
  const rooms = [...new Set([...(switches ? [best] : []), ...kept, ...closest])].slice(0, LIVE_ROOMS);
  update(
    activity,
    'live',
    rooms.map(({ room, desk }) => ({ room, names: [...desk.names] })),
  );
}
