import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import readWorkbook from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { eventually, Lesson, move, TestServer } from '../testing/index.ts';

const onDisk = ({ settings: { dataDir } }) =>
  readdirSync(dataDir)
    .map((name) => readFileSync(join(dataDir, name), 'latin1'))
    .join('');
const listOf = async (lesson) =>
  (await lesson.pupils()).map(({ card, student }) => `${card.name}: ${student.attendance}`);
const tryJoin = async (lesson, body) =>
  (await lesson.server.socket()).ask('room:join', { code: lesson.code, ...body });
const resume = (lesson, { socket, token }) => socket.ask('room:join', { room: lesson.room, token });
const CLASSIC = { game: 'arena', options: { mode: 'classic' } };

describe('joining', () => {
  test('a typed name finds its roster row, whatever its case, accents or order', async () => {
    const lesson = await Lesson.start();
    await lesson.roster('José Núñez', 'Łucja Wren', 'Ada Lovell', 'Ada Kerr', 'Dick Marsh');
    for (const name of ['nunez, JOSE', 'lucja', 'Dick Marsh', 'New Kid']) await lesson.join(name);
    expect((await tryJoin(lesson, { name: 'Ada' })).error.message).toContain('first and last name');
    expect(await listOf(lesson)).toEqual([
      'José Núñez: in',
      'Łucja Wren: in',
      'Ada Lovell: expected',
      'Ada Kerr: expected',
      'Dick Marsh: in',
      'New Kid: in',
    ]);
  });

  test('two students with one name are both kept, and their rows are not guessed between', async () => {
    const lesson = await Lesson.start();
    await lesson.roster('Sam Tarn', 'Sam Tarn');
    const [first, second, third] = [
      await lesson.join('Sam Tarn'),
      await lesson.join('Sam Tarn'),
      await lesson.join('Sam Tarn'),
    ];
    expect((await lesson.pupils()).at(-1)).toMatchObject({
      student: { attendance: 'asking' },
      card: { sameAs: [0, 1] },
    });
    await lesson.act({ type: 'identify', seat: first.seat, as: 1 });
    await lesson.act({ type: 'identify', seat: second.seat, as: 0 });
    await third.socket.play(lesson.room, { type: 'namesake' });
    expect(await listOf(lesson)).toEqual(Array(3).fill('Sam Tarn: in'));
    expect((await resume(lesson, first)).seat).toBe(1);
    expect(new Set((await lesson.pupils()).map(({ robot }) => robot)).size).toBe(3);
  });

  test('word order tells two students apart, and a shared first name costs neither their pass', async () => {
    const lesson = await Lesson.start();
    await lesson.roster('Thomas James', 'James Thomas');
    for (let tries = 0; tries < 6; tries++)
      expect((await tryJoin(lesson, { name: 'James', pass: 'WRONG' })).error.code).toBe('invalid');
    expect((await lesson.pupils()).map(({ card }) => card.wrongPasses)).toEqual([0, 0]);
    expect([(await lesson.join('James Thomas')).seat, (await lesson.join('James, Thomas')).seat]).toEqual([
      1, 0,
    ]);
  });

  test('those who ask for a taken name see no room, cannot fill the class, and are stopped by the lock', async () => {
    const lesson = await Lesson.start();
    const [student] = await lesson.joinAll(2);
    await lesson.act({ type: 'start', activity: { kind: 'duels', ...CLASSIC } });
    let asker;
    for (let tries = 0; tries < 10; tries++) asker = await lesson.join('Pupil 0');
    expect(await lesson.pupils()).toHaveLength(5);
    expect((await lesson.snapshot((await lesson.follow(student)).room, asker.token)).code).toBe('forbidden');
    await lesson.act({ type: 'lock', on: true });
    expect((await tryJoin(lesson, { name: 'Pupil 0' })).error).toEqual(
      (await tryJoin(lesson, { name: 'Nobody' })).error,
    );
  });

  test('letting a student back does not revive a device that was signed out before', async () => {
    const lesson = await Lesson.start();
    const student = await lesson.join('Ada');
    for (const type of ['end-lesson', 'remove', 'let-back']) await lesson.act({ type, seat: student.seat });
    expect((await resume(lesson, student)).error.code).toBe('forbidden');
  });

  test('an id is not confused with another action’s, or with that of a seat’s last holder', async () => {
    const lesson = await Lesson.start();
    const help = async ({ socket }) =>
      (await socket.play(lesson.room, { type: 'help', on: true }, { id: '1' })).seq;
    const first = await help(await lesson.join('Ada'));
    const rename = (name) => lesson.teacher.play(lesson.room, { type: 'rename', seat: 0, name }, { id: '1' });
    const acks = [await rename('One'), await rename('One'), await rename('Two')];
    expect(acks.map((ack) => ack.seq ?? ack.error.code)).toEqual([first + 1, first + 1, 'invalid']);
    await lesson.act({ type: 'erase', seat: 0 });
    expect(await help(await lesson.join('Bo'))).toBeGreaterThan(first);
  });

  test('a pass moves the seat and the old device is told, until five wrong ones disable it', async () => {
    const lesson = await Lesson.start();
    const old = await lesson.join('Ada Lovell');
    const passOf = async () => (await lesson.pupils())[0].badge.pass;
    await lesson.act({ type: 'lock', on: true });
    expect((await tryJoin(lesson, { name: 'Bo' })).error.message).toContain('locked');
    expect((await lesson.join('ada lovell', { pass: ` ${(await passOf()).toLowerCase()}` })).seat).toBe(
      old.seat,
    );
    expect((await old.socket.caughtUp()).notices('room:revoked')).toEqual([{ room: lesson.room }]);
    expect((await resume(lesson, old)).error.message).toContain('moved to another device');

    const unknown = (await tryJoin(lesson, { name: 'Nobody', pass: 'WRONG' })).error;
    for (let tries = 0; tries < 5; tries++)
      expect((await tryJoin(lesson, { name: 'Ada Lovell', pass: 'WRONG' })).error).toEqual(unknown);
    await lesson.server.restart();
    await lesson.teacherReturns();
    expect((await tryJoin(lesson, { name: 'Ada Lovell', pass: await passOf() })).error).toEqual(unknown);
    await lesson.act({ type: 'new-pass', seat: old.seat });
    expect((await lesson.join('Ada Lovell', { pass: await passOf() })).seat).toBe(old.seat);
  });

  test('a name alone claims no seat, and one click moves it in the middle of a match', async () => {
    const lesson = await Lesson.start();
    const [dead, other] = await lesson.joinAll(2);
    await lesson.act({ type: 'start', activity: { kind: 'duels', ...CLASSIC } });
    const match = await lesson.follow(dead);
    const { card } = (await lesson.pupils())[0];
    const spare = await lesson.join(card.name);
    await lesson.server.clock.advance(1000);
    expect((await lesson.snapshot(lesson.room, spare.token)).view.own).toEqual({
      2: expect.objectContaining({ room: null, marks: {} }),
    });

    await lesson.act({ type: 'identify', seat: spare.seat, as: dead.seat });
    expect((await resume(lesson, spare)).seat).toBe(dead.seat);
    expect(await lesson.follow({ ...spare, seat: dead.seat })).toMatchObject({
      room: match.room,
      seat: match.seat,
    });
    expect((await dead.socket.caughtUp()).notices('room:revoked')).toHaveLength(2);
    expect((await lesson.join('Someone Else')).seat).toBe(spare.seat);
    expect((await other.socket.caughtUp()).notices('room:revoked')).toEqual([]);
  });

  test('a nickname is tied to its roster row, and a wrongly claimed name is freed', async () => {
    const lesson = await Lesson.start();
    await lesson.roster('Benjamin Oak', 'Cleo Ash');
    const [benny, joker] = [await lesson.join('Benny'), await lesson.join('Cleo Ash')];
    const stolenPass = (await lesson.pupils())[1].badge.pass;
    await lesson.act({ type: 'identify', seat: benny.seat, as: 0 });
    await lesson.act({ type: 'free', seat: joker.seat });
    expect(await listOf(lesson)).toEqual(['Benjamin Oak: in', 'Cleo Ash: expected']);
    expect((await lesson.pupils())[0]).toMatchObject({
      seat: benny.seat,
      card: { cells: ['pupil0@school.example'] },
    });
    expect((await resume(lesson, joker)).error.message).toContain('freed');
    expect((await tryJoin(lesson, { name: 'Cleo Ash', pass: stolenPass })).ok).toBe(false);
    await lesson.join('Cleo');
    await lesson.act({ type: 'rename', seat: benny.seat, name: 'Ben Oak' });
    expect(await listOf(lesson)).toEqual(['Ben Oak: in', 'Cleo Ash: in']);
  });

  test('a removed student receives nothing more from any room, and can be let back', async () => {
    const lesson = await Lesson.start();
    const students = await lesson.joinAll(4);
    await lesson.act({ type: 'start', activity: { kind: 'duels', ...CLASSIC } });
    const matches = await Promise.all(students.map((student) => lesson.follow(student)));
    const [gone] = students;
    const mover = matches.findIndex(({ room, legal }) => room !== matches[0].room && legal.length > 0);
    const watched = matches[mover].room;
    await gone.socket.must('room:join', { room: watched, token: gone.token });
    const poll = lesson.server.http(`GET /api/rooms/${watched}/events?after=1&wait=60`, {
      token: gone.token,
    });
    await eventually(() => lesson.server.directory.loaded(watched).watchers.size === 1);
    await lesson.server.clock.advance(1000);
    await gone.socket.eventWith((await lesson.snapshot()).seq);
    gone.socket.heard.length = 0;

    await lesson.act({ type: 'remove', seat: gone.seat });
    await students[mover].socket.play(watched, move('Jab'));
    await lesson.act({ type: 'retitle', title: 'Later' });
    await students[1].socket.eventWith((await lesson.snapshot()).seq);
    const heard = (await gone.socket.caughtUp()).heard
      .map(({ name }) => name)
      .filter((name) => name !== 'room:presence');
    expect(heard).toEqual(Array(3).fill('room:revoked'));
    expect((await poll).status).toBe(403);
    expect((await tryJoin(lesson, { name: (await lesson.pupils())[0].card.name })).error.message).toContain(
      'taken you out',
    );
    await lesson.act({ type: 'let-back', seat: gone.seat });
    expect((await resume(lesson, gone)).seat).toBe(gone.seat);
  });

  test('a second import keeps seats, tells namesakes apart and adds the new', async () => {
    const lesson = await Lesson.start();
    await lesson.roster('Sam Tarn', 'Sam Tarn', 'Left School');
    const early = await lesson.join('Early Bird');
    const row = (name, email) => ({ name, cells: ['7', email] });
    const students = [
      row('Sam Tarn', 'pupil1@school.example'),
      row('Bird, Early', 'e@x'),
      row('Sam Tarn', 'pupil0@school.example'),
      row('New', 'n@x'),
    ];
    await lesson.act({ type: 'roster', columns: ['ID', 'Email'], students });
    expect((await lesson.pupils()).map(({ seat }) => seat)).toEqual([1, early.seat, 0, 4, 2]);
  });
});

describe('privacy', () => {
  test('names, passes and marks reach the teacher and their student alone, and are in no log', async () => {
    const lesson = await Lesson.start();
    const { server, room } = lesson;
    await lesson.roster('Quentin Zabriskie', 'Bo Kerr');
    const [classmate, outsider, projector] = [
      await lesson.join('Bo Kerr'),
      await server.socket(),
      await server.socket(),
    ];
    const links = await server.http(`POST /api/rooms/${room}/links`, {
      token: lesson.hostToken,
      body: { role: 'projector' },
    });
    await outsider.must('room:watch', { room });
    await projector.must('room:join', { room, token: links.body.token });
    const quentin = await lesson.join('Quentin');
    await lesson.act({ type: 'extra-time', seat: quentin.seat, factor: 1.75 });
    await lesson.act({ type: 'start', activity: { kind: 'race', ...CLASSIC } });
    const own = await lesson.follow(quentin);
    await lesson.act({ type: 'rename', seat: quentin.seat, name: 'Quentin Zabriskie-Vane' });
    const { pass } = (await lesson.pupils())[0].badge;

    const guarded = new RegExp(`Quentin|Zabriskie|pupil0|"${pass}"|1\\.75|${own.room}`);
    for (const [socket, token] of [
      [classmate.socket, classmate.token],
      [projector, links.body.token],
      [outsider],
    ]) {
      const replies = [];
      for (const path of [
        room,
        `${room}/events`,
        `${room}/report`,
        own.room,
        `${own.room}/events`,
        `${own.room}/review`,
      ]) {
        replies.push(await server.http(`GET /api/rooms/${path}`, { token }));
      }
      expect(replies.map(({ status }) => status)).toEqual([200, 200, 403, 403, 403, 403]);
      await socket.must('room:history', { room });
      for (const name of ['room:watch', 'room:history'])
        expect(await socket.code(name, { room: own.room })).toBe('forbidden');
      expect(JSON.stringify([socket.heard, socket.acks, replies])).not.toMatch(guarded);
    }
    expect(JSON.stringify([classmate.socket.heard, classmate.socket.acks, outsider.acks])).not.toContain(
      lesson.code,
    );
    expect((await lesson.snapshot(room, quentin.token)).view.personal).toEqual({
      0: { name: 'Quentin Zabriskie-Vane', pass, timeFactor: 1.75 },
    });
    const { record } = server.directory.loaded(room);
    expect(JSON.stringify(await server.running.store.entries(record, 0, Infinity)) + server.log).not.toMatch(
      /Quentin|pupil0|Kerr/,
    );

    expect(onDisk(server)).toContain('Zabriskie');
    await lesson.act({ type: 'erase', seat: quentin.seat });
    expect(onDisk(server)).not.toMatch(/Zabriskie|pupil0/);
  });

  test('the projector shows the code and controls nothing; a co-teacher controls all', async () => {
    const lesson = await Lesson.start();
    const { server, room } = lesson;
    const link = (role, token = lesson.hostToken) =>
      server.http(`POST /api/rooms/${room}/links`, { token, body: { role } });
    const [projectorToken, colleagueToken] = [
      (await link('projector')).body.token,
      (await link('teacher')).body.token,
    ];
    const [projector, student] = [await server.socket(), await lesson.join('Ada')];
    expect((await projector.must('room:join', { room, token: projectorToken })).code).toBe(lesson.code);
    for (const [socket, token] of [
      [projector, projectorToken],
      [student.socket, student.token],
    ]) {
      for (const action of [
        { type: 'pause' },
        { type: 'new-code' },
        { type: 'remove', seat: 0 },
        { type: 'withdraw', entrant: 0 },
      ]) {
        expect((await socket.play(room, action)).error.code).toBe('forbidden');
      }
      expect([
        (await link('teacher', token)).status,
        (await server.http(`DELETE /api/rooms/${room}`, { token })).status,
      ]).toEqual([403, 403]);
    }

    await server.http(`POST /api/rooms/${room}/turns`, {
      token: colleagueToken,
      body: { action: { type: 'new-code' } },
    });
    const { code } = await eventually(() => projector.notices('room:events').find((update) => update.code));
    expect((await tryJoin(lesson, { name: 'Bo' })).error.code).toBe('not-found');
    expect((await tryJoin(lesson, { name: 'Bo', code })).ok).toBe(true);

    const { token } = (await link('sole-host')).body;
    const statuses = [lesson.hostToken, colleagueToken, projectorToken, token].map(
      async (each) => (await lesson.snapshot(room, each)).status,
    );
    expect(await Promise.all(statuses)).toEqual([403, 403, 403, 'running']);
  });

  test('a spotlight lets classmates in only while it lasts', async () => {
    const lesson = await Lesson.start();
    const [shown, { socket, token }] = await lesson.joinAll(2);
    await lesson.act({ type: 'start', activity: { kind: 'race', ...CLASSIC } });
    const { room } = await lesson.follow(shown);
    await lesson.act({ type: 'spotlight', room });
    await socket.must('room:join', { room, token });
    await lesson.act({ type: 'spotlight', room: null });
    expect((await socket.caughtUp()).notices('room:revoked')).toEqual([{ room }]);
  });

  test('the operator can ask for a password, for classes alone', async () => {
    const socket = await (await TestServer.start({ classPassword: 'open sesame' })).socket();
    const requests = [
      { game: 'class' },
      { game: 'class', password: 'guess' },
      { game: 'class', password: 'open sesame' },
      { game: 'arena' },
    ];
    expect(await Promise.all(requests.map((body) => socket.code('room:create', body)))).toEqual([
      'forbidden',
      'forbidden',
      'ok',
      'ok',
    ]);
  });
});

describe('the end of the year', () => {
  async function withRooms() {
    const lesson = await Lesson.start();
    const student = await lesson.join('Quentin Zabriskie');
    await lesson.act({ type: 'start', activity: { kind: 'practice', ...CLASSIC } });
    return { lesson, student, child: (await lesson.follow(student)).room };
  }

  test('deleting a class erases it and all its rooms', async () => {
    const { lesson, student, child } = await withRooms();
    await lesson.server.http(`DELETE /api/rooms/${lesson.room}`, { token: lesson.hostToken });
    expect((await student.socket.caughtUp()).notices('room:closed')).toEqual([
      { room: child },
      { room: lesson.room },
    ]);
    expect(onDisk(lesson.server)).not.toMatch(new RegExp(`Zabriskie|${child}|${lesson.room}`));
    expect(lesson.server.directory.size).toBe(0);
  });

  test('a class expires 400 days after its last use, and its old rooms last as long as it does', async () => {
    const { lesson, child } = await withRooms();
    const later = async (days) => {
      await lesson.server.restart(days * 86_400_000);
      await lesson.server.clock.advance(600_000);
      return [(await lesson.snapshot()).status, (await lesson.snapshot(child)).status];
    };
    expect(await later(400)).toEqual(['running', 'running']);
    await lesson.teacherReturns();
    await lesson.act({ type: 'lock', on: true });
    expect(await later(300)).toEqual(['running', 'running']);
    expect(await later(101)).toEqual([404, 404]);
  });
});

test('reports echo the roster, leave the absent blank and hold no formula', async () => {
  const lesson = await Lesson.start();
  const rows = [
    ['Zoë Ash', '00731'],
    ['Absent Kid', '00732'],
    ['=1+1', '@x;=2'],
  ];
  await lesson.act({
    type: 'roster',
    columns: ['ID'],
    students: rows.map(([name, id]) => ({ name, cells: [id] })),
  });
  const [, loser] = [await lesson.join('Zoe Ash'), await lesson.join('=1+1')];
  await lesson.act({ type: 'start', activity: { kind: 'duels', ...CLASSIC } });
  await lesson.resign(loser);
  const robots = (await lesson.pupils()).map(({ robot }) => robot);
  const download = async (format) => {
    const headers = { authorization: `Bearer ${lesson.hostToken}` };
    return Buffer.from(
      await (
        await fetch(`${lesson.server.url}/api/rooms/${lesson.room}/report?format=${format}`, { headers })
      ).arrayBuffer(),
    );
  };
  expect(`${await download('csv')}`.split('\r\n')).toEqual([
    '\ufeff"ID","Name in class","Robot","Team","1. Duels: Arena (lesson 1)"',
    `"00731","Zoë Ash","${robots[0]}",,1`,
    `"00732","Absent Kid","${robots[1]}",,`,
    `"'@x;=2","'=1+1","${robots[2]}",,0`,
    '',
  ]);
  expect((await readWorkbook(await download('xlsx')))[0].data.slice(1)).toEqual([
    ['00731', 'Zoë Ash', robots[0], null, 1],
    ['00732', 'Absent Kid', robots[1], null, null],
    ['@x;=2', '=1+1', robots[2], null, 0],
  ]);
});
