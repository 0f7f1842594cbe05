// Whatever the teacher does in the middle of an activity, a mark stays with the student who earned it.
import { expect, test } from 'vitest';
import { Lesson, move } from '../testing/index.ts';

const CLASSIC = { game: 'arena', options: { mode: 'classic' } };
const start = (lesson, kind, more) => lesson.act({ type: 'start', activity: { kind, ...CLASSIC, ...more } });
const scores = async (lesson, id = 0) =>
  (await lesson.pupils()).map(({ card, student }) => [card.name, student.marks[id]?.score]);
const jab = async (lesson, student) => student.socket.play((await lesson.follow(student)).room, move('Jab'));

test('a team’s absent member gets no mark', async () => {
  const lesson = await Lesson.start();
  const students = ['Ann', 'Absent', 'Cy', 'Late'].map((name, index) => ({
    name,
    group: index < 2 ? 'x' : 'y',
  }));
  await lesson.act({ type: 'roster', students });
  await lesson.act({ type: 'make-teams', by: 'groups' });
  const [, cy] = [await lesson.join('Ann'), await lesson.join('Cy')];
  await start(lesson, 'tournament', { teams: true });
  await lesson.join('Late');
  await lesson.server.clock.advance(1000);
  await lesson.resign(cy);
  expect(await scores(lesson)).toEqual([
    ['Ann', 1],
    ['Absent', undefined],
    ['Cy', 0],
    ['Late', 0],
  ]);
});

test('a student who is moved to another team plays for one team in each round', async () => {
  const lesson = await Lesson.start();
  for (const { seat } of await lesson.joinAll(3)) await lesson.act({ type: 'set-team', seat, team: seat });
  await start(lesson, 'tournament', { teams: true, rounds: 3, minutes: 0.5 });
  await lesson.act({ type: 'set-team', seat: 2, team: 0 });
  await lesson.server.clock.advance(41_000);
  const { entrants, rounds } = (await lesson.view()).host.tournament;
  expect(
    rounds[1].flatMap(({ left, right }) => [left, right].map((side) => entrants[side]?.seats)).sort(),
  ).toEqual([[0, 2], [1]]);
});

test('a namesake on a second roster is another student', async () => {
  const lesson = await Lesson.start();
  const roster = (id) =>
    lesson.act({ type: 'roster', columns: ['ID'], students: [{ name: 'Sam Lee', cells: [id] }] });
  await roster('1001');
  const sam = await lesson.join('Sam Lee');
  await start(lesson, 'race');
  await jab(lesson, sam);
  await lesson.act({ type: 'end' });
  await roster('2077');
  expect(
    (await lesson.pupils()).map(({ card, student }) => [...card.cells, student.marks[0]?.score]),
  ).toEqual([
    ['1001', 30],
    ['2077', undefined],
  ]);
});

test('a returning student who was taken for a new one keeps today’s game and last week’s marks', async () => {
  const lesson = await Lesson.start();
  const old = await lesson.join('Ann Able');
  await start(lesson, 'race');
  await jab(lesson, old);
  await lesson.act({ type: 'end-lesson' });
  const [cy, ann] = [await lesson.join('Cy'), await lesson.join('Ann Able')];
  await ann.socket.play(lesson.room, { type: 'namesake' });
  await start(lesson, 'tournament', { rounds: 2 });
  await lesson.resign(cy);
  await lesson.act({ type: 'identify', seat: ann.seat, as: old.seat });
  await lesson.act({ type: 'next-round' });
  await lesson.resign(cy);
  expect(Object.fromEntries(await scores(lesson, 0))).toEqual({ 'Ann Able': 30, Cy: undefined });
  expect(Object.fromEntries(await scores(lesson, 1))).toEqual({ 'Ann Able': 2, Cy: 0 });
});

test('a name that is freed in a tournament lets its owner in, with their extra time', async () => {
  const lesson = await Lesson.start();
  await lesson.roster('Real Kid', 'Joker');
  await lesson.act({ type: 'extra-time', seat: 0, factor: 2 });
  await lesson.joinAll(3);
  await start(lesson, 'tournament', { rounds: 2, minutes: 0.5 });
  for (const undo of [{ type: 'free' }, { type: 'identify', as: 1 }]) {
    const { seat } = await lesson.join('Real Kid');
    await lesson.server.clock.advance(1000);
    await lesson.act({ ...undo, seat });
  }
  const real = await lesson.join('Real Kid');
  await lesson.server.clock.advance(41_000);
  const { student, badge } = (await lesson.pupils()).find(({ seat }) => seat === real.seat);
  expect([student.doing !== 'free', badge.timeFactor]).toEqual([true, 2]);
});

test('a removed student loses their duel, and gets their race back if they are let back', async () => {
  const lesson = await Lesson.start();
  const students = await lesson.joinAll(2);
  await start(lesson, 'duels');
  const leader = students[(await lesson.follow(students[0])).seat];
  await jab(lesson, leader);
  for (const type of ['remove', 'let-back']) await lesson.act({ type, seat: leader.seat });
  expect((await scores(lesson)).map(([, score]) => score)).toEqual(
    students.map((student) => Number(student !== leader)),
  );

  await lesson.comeBack(leader);
  await start(lesson, 'race');
  for (const type of ['remove', 'let-back']) await lesson.act({ type, seat: leader.seat });
  expect((await jab(lesson, leader)).ok).toBe(true);
  await lesson.act({ type: 'remove', seat: leader.seat });
  await lesson.resign(students.find((student) => student !== leader));
  expect((await lesson.view()).shared.activity.status).toBe('ended');
});

test('a hunt lasts as long as the teacher has set, and nobody is first if nobody scores', async () => {
  const lesson = await Lesson.start();
  const [student] = await lesson.joinAll(2);
  await lesson.act({ type: 'start', activity: { kind: 'together', game: 'dinosaurs', minutes: 7 } });
  const { view, presence } = await lesson.follow(student);
  expect(view.deadline - presence.now).toBe(420_000);
  await lesson.act({ type: 'end' });
  expect((await lesson.pupils()).map(({ student: { marks } }) => marks[0].rank)).toEqual([null, null]);
});

test('absentees get no mark from an activity started just after a restart', async () => {
  const lesson = await Lesson.start();
  await lesson.joinAll(2);
  await lesson.server.restart();
  await lesson.teacherReturns();
  await start(lesson, 'race');
  expect((await scores(lesson)).map(([, score]) => score)).toEqual([undefined, undefined]);
});

test('finishers who close their lids do not pause those still racing', async () => {
  const lesson = await Lesson.start();
  const students = await lesson.joinAll(8);
  await start(lesson, 'race');
  for (const student of students.slice(2)) {
    await lesson.resign(student);
    await lesson.leave(student);
  }
  await lesson.server.clock.advance(10_000);
  expect((await lesson.view()).shared.paused).toBeNull();
});

test('a class at practice shares its deals, and nobody can flood it with rooms', async () => {
  const lesson = await Lesson.start();
  const students = await lesson.joinAll(3);
  const acks = await Promise.all(
    [...students, ...students].map(({ socket }) => socket.play(lesson.room, { type: 'practise' })),
  );
  expect(acks.map(({ error }) => error?.code)).toEqual([
    ...Array(3).fill(undefined),
    ...Array(3).fill('rate-limited'),
  ]);
  await lesson.settled();
  const dealOf = async (student) => JSON.stringify((await lesson.follow(student)).view.shared.moves);
  const deals = new Set(await Promise.all(students.map(dealOf)));
  await lesson.server.clock.advance(3000);
  await students[0].socket.play(lesson.room, { type: 'practise' });
  await lesson.settled();
  expect([deals.size, deals.has(await dealOf(students[0]))]).toEqual([1, false]);
});
