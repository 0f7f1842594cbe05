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
  { kind: 'tournament', format: 'round-robin', game: 'penalty' },
  { kind: 'together', game: 'memory', options: { players: 4 } },
])('bots score in a rehearsal of $game', async (activity) => {
  const lesson = await Lesson.start();
  await lesson.act({ type: 'rehearse', students: 4 });
  await lesson.act({ type: 'start', activity });
  await lesson.server.clock.advance(activity.game === 'memory' ? 280_000 : 100_000);
  const { leaders } = (await lesson.view()).shared.activity;
  expect(leaders[0].score).toBeGreaterThan(0);
  expect(lesson.server.log).toBe('');
});
