import { setsOf } from '@tiny-robots/classroom';
import { expect, test } from 'vitest';
import { Lesson } from '../testing/index.ts';

test('a teacher keeps a set, leads forty students through it, and gets their marks', async () => {
  const lesson = await Lesson.start();
  const { server, teacher, hostToken: token } = lesson;
  const questions = [
    { text: 'Which?', choices: ['this', 'that'], correct: [1], explanation: 'A secret reason' },
  ];
  await lesson.act({ type: 'save-set', id: 'one', title: 'Loops', questions });
  const students = await lesson.joinAll(40);
  const [set] = setsOf(await lesson.view());
  const activity = { game: 'questions', title: set.title, options: set };
  expect(
    (await teacher.play(lesson.room, { type: 'start', activity: { ...activity, kind: 'race' } })).error
      .message,
  ).toContain('led by the teacher');
  await lesson.act({ type: 'start', activity: { ...activity, kind: 'together' } });
  const [{ room }] = await Promise.all(students.map((student) => lesson.follow(student)));
  await teacher.must('room:join', { room, token });
  expect((await server.http(`DELETE /api/rooms/${room}`, { token })).status).toBe(403);

  await teacher.play(room, { type: 'next' });
  const [{ socket }] = students;
  await socket.eventWith(2);
  await Promise.all([room, lesson.room].map((id) => socket.must('room:history', { room: id })));
  expect(JSON.stringify([socket.heard, socket.acks])).not.toMatch(/secret reason|correct/);
  await Promise.all(
    students.map((student) =>
      student.socket.play(room, { type: 'answer', choice: Number(student.seat < 10) }, { turn: 2 }),
    ),
  );
  expect((await lesson.snapshot(room)).view.shared.reveal.spread).toEqual([30, 10]);
  await teacher.play(room, { type: 'next' });
  await lesson.settled();
  expect((await lesson.view()).shared.activity).toMatchObject({ title: 'Loops', status: 'ended' });
  expect((await lesson.pupils()).map(({ student }) => student.marks[0].score)).toEqual(
    students.map(({ seat }) => Number(seat < 10)),
  );

  await server.restart();
  expect(setsOf(await lesson.view())).toEqual([set]);
  await lesson.teacherReturns();
  await lesson.act({ type: 'delete-set', id: 'one' });
  expect(setsOf(await lesson.view())).toEqual([]);
});
