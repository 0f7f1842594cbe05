import { framesOf } from '@tiny-robots/client';
import { expect, test } from 'vitest';
import { Timeline } from './timeline.ts';

const set = (part, value) => ({ op: 'replace', path: part ? [part] : [], value });
const numbered = (patches) => patches.map((patch, index) => ({ seq: index + 1, type: 'turn', at: 0, patch }));
const turns = Array.from({ length: 700 }, (_, turn) => [set('turn', turn)]);
const opening = [[set('', { status: 'waiting', turn: 0 })], [], [set('status', 'running')]];

test('any position, in any order, is the frame that playing through would give', () => {
  const events = numbered([...opening, ...turns, [set('status', 'finished')], [set('turn', -1)]]);
  const played = framesOf(events).slice(2, -1);
  const timeline = new Timeline(events);
  expect([timeline.length, timeline.frames()]).toEqual([702, played]);
  for (const position of [701, 0, 248, 247, 499, 1])
    expect(timeline.at(position)).toMatchObject(played[position]);
  expect(timeline.at(timeline.positionBefore(10)).event.seq).toBe(9);
});

test('a room that has not ended is replayed to its latest event', () => {
  const timeline = new Timeline(numbered([...opening, ...turns]));
  expect(timeline.at(timeline.length - 1).view).toEqual({ status: 'running', turn: 699 });
});
