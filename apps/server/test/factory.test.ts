import { catalogue } from '@tiny-robots/games';
import { expect, test } from 'vitest';
import { Lesson } from '../testing/lesson.ts';

const FACTORY = catalogue.filter(({ factory }) => factory);

test('a class races every Factory game, each student on the same first round', async () => {
  const lesson = await Lesson.start();
  const students = await lesson.joinAll(2);
  for (const { id } of FACTORY) {
    await lesson.act({
      type: 'start',
      activity: { kind: 'race', game: id, options: { difficulty: 'hard' } },
    });
    const [first, second] = await Promise.all(students.map((student) => lesson.follow(student)));
    expect(first, id).toMatchObject({ game: id, status: 'running', view: { shared: second.view.shared } });
    expect(first.room).not.toBe(second.room);
    await lesson.act({ type: 'end' });
  }
  expect(lesson.server.log).toBe('');
});

test.each([
  { kind: 'race', game: 'signals' },
  { kind: 'duels', game: 'penalty' },
  { kind: 'together', game: 'memory' },
])('bots score in a rehearsal of $game', async (activity) => {
  const lesson = await Lesson.start();
  await lesson.act({ type: 'rehearse', students: 4 });
  await lesson.act({ type: 'start', activity });
  await lesson.server.clock.advance(activity.game === 'memory' ? 150_000 : 40_000);
  const marks = (await lesson.pupils()).flatMap((pupil) => Object.values(pupil.marks));
  expect(marks.some(({ score }) => score > 0)).toBe(true);
  expect(lesson.server.log).toBe('');
});
