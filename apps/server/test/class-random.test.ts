import { Random } from '@tiny-robots/engine';
import { freeze } from '@tiny-robots/engine/testing';
import { apply } from 'mutative';
import { expect, test } from 'vitest';
import { Lesson } from '../testing/index.ts';

const NAMES = ['Ada Lovell', 'Bo Kerr', 'Cy Dunn', 'Di Marsh', 'Ed Vale', 'Ed Vale', 'Flo Reed', 'Gus Pike'];

function anyTeacherAction(random, seats) {
  const seat = random.below(seats + 1);
  const kind = random.pick([
    'practice',
    'duels',
    'together',
    'race',
    'tournament',
    'tournament',
    'tournament',
  ]);
  const activity = {
    kind,
    ...(kind === 'together'
      ? { game: 'quiz', options: { players: 4 } }
      : { options: { mode: 'classic', left: { shield: 3 }, right: { shield: 3 } } }),
    minutes: 0.5,
    format: random.pick(['swiss', 'knockout', 'round-robin']),
    teams: kind === 'tournament' && random.below(3) === 0,
  };
  return random.pick([
    { type: 'start', activity },
    {
      type: random.pick([
        'end',
        'pause',
        'resume',
        'resume',
        'next-round',
        'next-round',
        'end-rehearsal',
        'end-lesson',
      ]),
      signOut: false,
    },
    { type: random.pick(['accept', 'remove', 'let-back', 'let-back', 'free', 'erase']), seat },
    { type: 'identify', seat, as: random.below(seats + 1) },
    { type: 'withdraw', entrant: random.below(8) },
    {
      type: 'correct',
      round: random.below(2),
      match: random.below(3),
      result: random.pick(['left', 'right', 'draw', 'neither']),
    },
    { type: 'set-team', seat, team: random.below(4) },
    random.pick([
      { type: 'make-teams', by: 'random', size: 2 },
      { type: 'rehearse', students: 2 },
      { type: 'extra-time', seat, factor: 2 },
      {
        type: 'roster',
        students: random
          .shuffled(NAMES)
          .slice(3)
          .map((name) => ({ name })),
      },
    ]),
  ]);
}

const FIRST_SEED = Number(process.env.SEED ?? 1);

test.each([0, 1, 2, 3, 4, 5])('a class survives whatever its people do (run %i)', async (run) => {
  const random = new Random(`class ${FIRST_SEED} ${run}`);
  const lesson = await Lesson.start({ rateLimits: false });
  const { server, room, teacher } = lesson;
  const opening = await teacher.must('room:watch', { room });
  const students = [];
  const codes = new Set();

  async function join() {
    const socket = await server.socket();
    const { ok, token } = await socket.ask('room:join', { code: lesson.code, name: random.pick(NAMES) });
    if (ok) students.push({ socket, token });
  }

  async function studentActs({ socket, token }) {
    const { ok, view, seat } = await socket.ask('room:join', { room, token });
    if (!ok) return;
    if (random.below(10) === 0) return socket.ask('room:leave', { room });
    if (random.below(6) === 0 || !view.own[seat].room)
      return socket.play(room, { type: random.pick(['practise', 'namesake', 'withdraw']) });
    const child = await socket.must('room:join', { room: view.own[seat].room, token });
    return socket.play(child.room, child.legal[0] ?? { type: 'resign' });
  }

  for (let count = 0; count < 7; count++) await join();
  for (let step = 0; step < 250; step++) {
    // Rules that wrote to anything but their draft would now throw.
    const { head } = server.directory.loaded(room);
    freeze(head.state);
    const dice = random.below(20);
    if (dice < 7)
      codes.add((await teacher.play(room, anyTeacherAction(random, head.state.players.length))).error?.code);
    else if (dice < 9) await join();
    else if (dice < 12) await server.clock.advance(random.pick([1000, 4000, 11_000]));
    else codes.add((await studentActs(random.pick(students)))?.error?.code);
    await lesson.settled();
    expect(server.log).toBe('');
  }
  expect([...codes]).not.toContain('unavailable');

  await lesson.act({ type: 'end-lesson' });
  const { view, seq } = await lesson.snapshot();
  expect(view.shared.activity?.status ?? 'ended').toBe('ended');
  expect(Object.values(view.own).filter(({ doing }) => doing !== 'free')).toEqual([]);
  await lesson.act({ type: 'lock', on: true });

  const updates = [...teacher.notices('room:events'), ...teacher.acks].flatMap(({ events = [] }) => events);
  const followed = updates
    .filter((event) => event.seq <= seq)
    .sort((first, second) => first.seq - second.seq);
  expect(followed.reduce((seen, { patch }) => apply(seen, patch), opening.view)).toEqual(view);
  const before = await lesson.view();
  await server.restart();
  expect(await lesson.view()).toEqual(before);
});
