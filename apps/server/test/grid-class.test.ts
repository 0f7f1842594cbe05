import { expect, test } from 'vitest';
import { Lesson } from '../testing/index.ts';

test.each([
  ['together', 'dinosaurs', { mode: 'hunt', rows: 9, cols: 9, dinosaurs: 30 }],
  ['duels', 'dinosaurs', { mode: 'versus', rows: 5, cols: 5, turns: 10 }],
  ['race', 'rescue', { difficulty: 'medium' }],
  ['together', 'rescue', { stage: 2, race: true }],
])('a class of bots plays %s: %s', async (kind, game, options) => {
  const lesson = await Lesson.start();
  await lesson.act({ type: 'rehearse', students: 10 });
  await lesson.act({ type: 'start', activity: { kind, game, options, minutes: 1 } });
  await lesson.server.clock.advance(63_000);
  expect((await lesson.view()).shared.activity.status).toBe('ended');
  const scores = (await lesson.pupils()).map(({ student }) => student.marks[0].score);
  expect([scores.length, Math.max(...scores) > 0, lesson.server.log]).toEqual([10, true, '']);
});
