import { WORDS } from '@tiny-robots/engine/testing';
import { describe, expect, test } from 'vitest';
import { Lesson, move, TestServer } from '../testing/index.ts';

const CLASSIC = { game: 'arena', options: { mode: 'classic' } };
const secondsLeft = ({ view, presence }) => (view.deadline - presence.now) / 1000;
const activityOf = async (lesson) => (await lesson.view()).shared.activity;
const marksOf = async (lesson, id = 0) => (await lesson.pupils()).map(({ student }) => student.marks[id]);
const tournamentOf = ({ shared, host }) => shared.tournament ?? host.tournament;

async function started(count, activity) {
  const lesson = await Lesson.start();
  const students = await lesson.joinAll(count);
  await lesson.act({ type: 'start', activity });
  return { lesson, students, clock: lesson.server.clock };
}

test('a race gives everyone the same game, a live top five and a private rank', async () => {
  const { lesson, students, clock } = await started(7, { kind: 'race', game: 'arena', minutes: 2 });
  const rooms = await Promise.all(students.map((student) => lesson.follow(student)));
  expect(new Set(rooms.map(({ room }) => room)).size).toBe(7);
  expect(new Set(rooms.map(({ view }) => JSON.stringify(view.shared))).size).toBe(1);
  await lesson.act({ type: 'start', activity: { kind: 'race', ...CLASSIC, minutes: 2 } });

  const names = ['Jab', 'Spark', 'Guard Tap', 'Guard Tap', 'Guard Tap', 'Guard Tap'];
  for (const [index, name] of names.entries())
    await students[index].socket.play((await lesson.follow(students[index])).room, move(name));
  await clock.advance(1000);
  expect((await activityOf(lesson)).leaders.map(({ rank, score }) => [rank, score])).toEqual([
    [1, 30],
    [2, 20],
    [3, 10],
    [3, 10],
    [3, 10],
  ]);
  await clock.advance(50_000);
  expect((await lesson.view()).own[6].trouble).toBe('idle');

  const late = await lesson.join('Late Comer');
  await clock.advance(1100);
  expect((await lesson.follow(late)).status).toBe('running');
  await clock.advance(70_000);
  expect((await activityOf(lesson)).status).toBe('ended');
  expect((await marksOf(lesson, 1)).map(({ rank }) => rank)).toEqual([1, 2, 3, 3, 3, 3, 7, 7]);
  expect(Object.keys((await lesson.snapshot(lesson.room, late.token)).view.own)).toEqual([`${late.seat}`]);
  expect(lesson.server.log).toBe('');
});

test('any game can be set: all play one room together, and a latecomer joins it', async () => {
  const { lesson, students, clock } = await started(3, {
    kind: 'together',
    game: 'quiz',
    options: { players: 4, rounds: 1 },
  });
  const late = await lesson.join('Late Comer');
  await clock.advance(1100);
  const seats = await Promise.all([...students, late].map((student) => lesson.follow(student)));
  expect([new Set(seats.map(({ room }) => room)).size, seats.map(({ seat }) => seat).sort()]).toEqual([
    1,
    [0, 1, 2, 3],
  ]);
  for (const { socket } of [...students, late])
    await socket.play(seats[0].room, { type: 'answer', word: WORDS[0] });
  await lesson.settled();
  expect((await activityOf(lesson)).status).toBe('ended');
});

test('an activity that does not fit is refused, and the one in play goes on', async () => {
  const { lesson } = await started(1, { kind: 'practice', ...CLASSIC });
  for (const [activity, cause] of [
    [{ kind: 'together', game: 'arena' }, 'wrong number of seats'],
    [{ kind: 'race', game: 'class' }, 'no such game'],
    [{ kind: 'race', game: 'arena', options: { mode: 'chess' } }, 'options.mode'],
    [{ kind: 'tournament' }, 'two or more'],
    [{ kind: 'tournament', teams: true }, 'Make teams'],
    [{ kind: 'practice', ...CLASSIC }, 'just been started'],
  ]) {
    expect((await lesson.teacher.play(lesson.room, { type: 'start', activity })).error.message).toContain(
      cause,
    );
  }
  expect(await activityOf(lesson)).toMatchObject({ id: 0, status: 'running' });
});

test('practice can be played again, keeps the best score, and a raised hand reaches the teacher', async () => {
  const { lesson, students } = await started(1, { kind: 'practice', ...CLASSIC });
  const [student] = students;
  const first = await lesson.follow(student);
  await student.socket.play(first.room, move('Jab'));
  await lesson.resign(student);
  for (const action of [{ type: 'practise' }, { type: 'help', on: true }])
    await student.socket.play(lesson.room, action);
  await lesson.settled();
  expect((await lesson.follow(student)).room).not.toBe(first.room);
  await lesson.act({ type: 'end' });
  expect((await lesson.view()).own[0]).toMatchObject({
    needsHelp: true,
    doing: 'free',
    marks: { 0: { score: 30 } },
  });
});

describe('clocks in a class', () => {
  const DUELS = { kind: 'duels', ...CLASSIC, minutes: 1 };

  test('eyes up stops every clock and every move, through a restart', async () => {
    const { lesson, students, clock } = await started(2, DUELS);
    await clock.advance(5000);
    const { room } = await lesson.follow(students[0]);
    await lesson.act({ type: 'pause' });
    expect((await students[0].socket.play(room, move('Jab'))).error.code).toBe('paused');
    await clock.advance(100_000);
    await lesson.server.restart();
    await lesson.teacherReturns();
    await lesson.act({ type: 'resume' });
    const { view, presence } = await lesson.snapshot();
    expect([secondsLeft(await lesson.snapshot(room)), view.shared.activity.endsAt - presence.now]).toEqual([
      15, 55_000,
    ]);
  });

  test('extra time stretches the turn clock and the time limit', async () => {
    const lesson = await Lesson.start();
    const [slow] = await lesson.joinAll(2);
    await lesson.act({ type: 'extra-time', seat: slow.seat, factor: 2 });
    await lesson.act({ type: 'start', activity: DUELS });
    expect(secondsLeft(await lesson.follow(slow))).toBe(40);
    await lesson.server.clock.advance(119_000);
    expect((await activityOf(lesson)).status).toBe('running');
    await lesson.server.clock.advance(1200);
    expect((await activityOf(lesson)).status).toBe('ended');
  });

  test('the class pauses itself when everyone drops, and goes on when they are back', async () => {
    const { lesson, students, clock } = await started(8, { ...DUELS, minutes: 5 });
    const { room } = await lesson.follow(students[0]);
    await Promise.all(students.slice(0, 2).map((student) => lesson.leave(student)));
    await clock.advance(4000);
    expect((await lesson.view()).shared.paused).toBeNull();
    await Promise.all(students.map((student) => lesson.leave(student)));
    await clock.advance(400_000);
    expect((await lesson.view()).shared.paused.by).toBe('network');
    await Promise.all(students.slice(0, 6).map((student) => lesson.comeBack(student)));
    await clock.advance(1100);
    expect(await lesson.snapshot(room)).toMatchObject({ status: 'running', view: { turn: 1 } });
  });

  test('the bell settles everything and signs devices out, and the next lesson goes on', async () => {
    const { lesson, students } = await started(3, DUELS);
    const { room } = await lesson.follow(students[0]);
    await lesson.act({ type: 'pause' });
    await lesson.act({ type: 'end-lesson' });
    expect((await lesson.snapshot(room)).outcome.reason).toBe('ended');
    expect((await lesson.view()).shared).toMatchObject({
      dismissed: true,
      paused: null,
      activity: { status: 'ended' },
    });
    expect((await lesson.snapshot(lesson.room, students[0].token)).detail).toContain('signed out');

    const [{ card, badge }] = await lesson.pupils();
    await lesson.join(card.name, { pass: badge.pass });
    await lesson.act({ type: 'start', activity: DUELS });
    expect((await lesson.view()).host.activities.map((activity) => activity.lesson)).toEqual([1, 2]);
    expect((await marksOf(lesson, 1)).map(Boolean)).toEqual([true, false, false]);
  });
});

describe('a tournament', () => {
  /** The right side of each match in play resigns. */
  async function playRound(lesson, students) {
    const { rounds, entrants } = tournamentOf(await lesson.view());
    for (const { right } of rounds.at(-1).filter(({ live }) => live))
      await lesson.resign(students[entrants[right].seats[0]]);
  }

  test('runs by itself from round to round; the odd student gets a point and a bot', async () => {
    const { lesson, students, clock } = await started(5, { kind: 'tournament', format: 'swiss' });
    const { rounds, entrants } = tournamentOf(await lesson.view());
    const odd = students[entrants[rounds[0].find(({ right }) => right === null).left].seats[0]];
    expect((await lesson.follow(odd)).view.players[1].bot).toBe('medium');
    expect((await lesson.snapshot(lesson.room, odd.token)).view.shared.tournament).toBeNull();
    await playRound(lesson, students);
    const twice = await Promise.all(
      [1, 2].map(() => lesson.teacher.play(lesson.room, { type: 'next-round' })),
    );
    expect(twice.map(({ ok }) => ok)).toEqual([true, false]);
    await lesson.settled();
    await playRound(lesson, students);
    await clock.advance(10_200);
    await playRound(lesson, students);

    const activity = await activityOf(lesson);
    expect(activity).toMatchObject({ status: 'ended', round: 3, final: expect.any(String) });
    expect((await marksOf(lesson)).reduce((sum, { score }) => sum + score, 0)).toBe(9);
    const match = tournamentOf(await lesson.view()).rounds[0].findIndex(({ right }) => right !== null);
    await lesson.act({ type: 'correct', round: 0, match, result: 'neither' });
    expect((await marksOf(lesson)).reduce((sum, { score }) => sum + score, 0)).toBe(8);
  });

  test('is not hung by no-shows, who score nothing and return when they are back', async () => {
    const { lesson, students, clock } = await started(8, {
      kind: 'tournament',
      format: 'swiss',
      rounds: 3,
      minutes: 0.5,
    });
    const { rounds, entrants } = tournamentOf(await lesson.view());
    const [absent, present] = [rounds[0][0].left, rounds[0][1].right].map(
      (place) => students[entrants[place].seats[0]],
    );
    await lesson.leave(absent);
    const { room, legal } = await lesson.follow(present);
    await present.socket.play(room, legal[0]);
    await clock.advance(41_000);
    let tournament = tournamentOf(await lesson.view());
    expect(tournament.rounds[0].map(({ result }) => result)).toEqual([
      'right',
      'right',
      'neither',
      'neither',
    ]);
    expect(tournament.rounds[1].flatMap(({ left, right }) => [left, right])).not.toContain(rounds[0][0].left);
    await lesson.comeBack(absent);
    await clock.advance(75_000);
    tournament = tournamentOf(await lesson.view());
    expect(tournament.rounds[2].flatMap(({ left, right }) => [left, right])).toContain(rounds[0][0].left);
    expect((await activityOf(lesson)).status).toBe('ended');
  });

  test('plays classic as a series, and a drawn knockout series has a decider', async () => {
    const options = { mode: 'classic', left: { shield: 1 }, right: { shield: 1 } };
    const { lesson, students, clock } = await started(2, { kind: 'tournament', format: 'knockout', options });
    for (let leg = 0; leg < 2; leg++) {
      for (const student of students)
        await student.socket.play((await lesson.follow(student)).room, move('Jab'));
      await clock.advance(5100);
    }
    expect((await lesson.follow(students[0])).view.shared).toMatchObject({ mode: 'draft', series: false });
    await lesson.resign(students[0]);
    expect((await marksOf(lesson)).map(({ rank, rooms }) => [rank, rooms.length])).toEqual([
      [2, 2],
      [1, 2],
    ]);
  });

  test('takes a latecomer into a knockout’s bye, and a correction redraws the final', async () => {
    const { lesson, students, clock } = await started(3, { kind: 'tournament', format: 'knockout' });
    students.push(await lesson.join('Late Comer'));
    await clock.advance(1100);
    await playRound(lesson, students);
    await lesson.act({ type: 'next-round' });
    const [wrongRoom] = tournamentOf(await lesson.view()).rounds[1][0].rooms;
    await lesson.act({ type: 'correct', round: 0, match: 0, result: 'right' });
    expect((await lesson.snapshot(wrongRoom)).status).toBe('finished');
    const { rounds } = tournamentOf(await lesson.view());
    expect([rounds[1][0].left, rounds[1][0].right]).toContain(3);
    await playRound(lesson, students);
    expect((await activityOf(lesson)).leaders.map(({ rank }) => rank)).toEqual([1, 2]);
  });

  test('between teams lets any member move, and marks them all', async () => {
    const lesson = await Lesson.start();
    const students = await lesson.joinAll(8);
    await lesson.act({ type: 'make-teams', by: 'random' });
    const { teams } = (await lesson.view()).shared;
    expect(teams.map(({ members }) => new Set(members.map(({ role }) => role)).size)).toEqual([4, 4]);
    await lesson.act({ type: 'start', activity: { kind: 'tournament', format: 'round-robin', teams: true } });
    const losers = teams[0].members.map(({ seat }) => students[seat]);
    const seats = await Promise.all(losers.map((student) => lesson.follow(student)));
    expect(seats.map(({ seat, view }) => view.players[seat].name)).toEqual(Array(4).fill(teams[0].name));
    await lesson.resign(losers[3]);
    expect((await marksOf(lesson)).map(({ score }) => score)).toEqual(
      students.map((student) => Number(!losers.includes(student))),
    );
  });

  test('among friends needs no class: anyone watches, and the winner ends the room', async () => {
    const server = await TestServer.start();
    const sockets = await Promise.all([1, 2, 3].map(() => server.socket()));
    const made = await sockets[0].must('room:create', {
      game: 'tournament',
      name: 'Ada',
      options: { format: 'round-robin' },
    });
    const { room, code } = made;
    const tokens = [made.token];
    for (const [seat, name] of [
      [1, 'Bo'],
      [2, 'Cy'],
    ])
      tokens.push((await sockets[seat].must('room:join', { code, name })).token);
    expect((await sockets[1].play(room, { type: 'start' })).error.code).toBe('forbidden');
    expect(
      (await Promise.all([1, 2].map(() => sockets[0].play(room, { type: 'start' })))).map(({ ok }) => ok),
    ).toEqual([true, false]);

    const watch = async (id) => (await server.http(`GET /api/rooms/${id}`)).body;
    for (let round = 0; round < 3; round++) {
      await server.clock.advance(10_200);
      const { rounds, entrants } = (await watch(room)).view.shared.tournament;
      const { left, right, rooms } = rounds[round].find(({ live }) => live);
      expect((await watch(rooms[0])).status).toBe('running');
      const token = tokens[Math.max(entrants[left].seats[0], entrants[right].seats[0])];
      await server.http(`POST /api/rooms/${rooms[0]}/turns`, { token, body: { action: { type: 'resign' } } });
      await server.clock.advance(100);
    }
    expect((await watch(room)).outcome).toEqual({ winner: 0, reason: 'tournament' });
    expect(server.log).toBe('');
  });
});

test('a rehearsal plays itself, and leaves nothing behind', async () => {
  const lesson = await Lesson.start();
  await lesson.roster('Ada Lovell');
  await lesson.act({ type: 'rehearse', students: 7 });
  await lesson.act({ type: 'start', activity: { kind: 'tournament', format: 'knockout' } });
  await lesson.server.clock.advance(8000);
  const { live } = await activityOf(lesson);
  expect((await lesson.snapshot(live[0].room)).view.turn).toBeGreaterThan(5);
  await lesson.server.clock.advance(100_000);
  expect((await activityOf(lesson)).status).toBe('ended');
  await lesson.act({ type: 'start', activity: { kind: 'race', game: 'arena' } });
  await lesson.act({ type: 'end-rehearsal' });
  expect(await lesson.view()).toMatchObject({ shared: { activity: null }, host: { activities: [] } });
  expect((await lesson.pupils()).map(({ card }) => card.name)).toEqual(['Ada Lovell']);
  const { seat } = await lesson.join('Bo Kerr');
  expect((await lesson.view()).players[seat]).toEqual({ name: expect.any(String) });
  expect(lesson.server.log).toBe('');
});

test.each([1, 2, 3])('rooms are opened once although commit %i after the start fails', async (failing) => {
  const lesson = await Lesson.start();
  const students = await lesson.joinAll(4);
  for (let commit = 0; commit <= failing; commit++)
    lesson.server.stallNextCommit()[commit === failing ? 'fail' : 'release']();
  await lesson.teacher.play(lesson.room, { type: 'start', activity: { kind: 'duels', ...CLASSIC } });
  await lesson.server.clock.advance(2200);
  const rooms = await Promise.all(students.map((student) => lesson.follow(student)));
  expect([new Set(rooms.map(({ room }) => room)).size, lesson.server.directory.size]).toEqual([2, 3]);
});
