import { expect, test } from 'vitest';
import { atSeat, HOST, quiz, Table } from '../testing/index.ts';
import { eventsOf, SPECTATOR, viewOf } from './index.ts';

function started() {
  const table = new Table(quiz, { word: 'zeppelin' }, 'the seed').join('Ada', 'Bo');
  table.play(HOST, { type: 'start' });
  table.play(0, { type: 'answer', word: 'quagmire' });
  return table;
}

const allSeenBy = (table, viewer) =>
  JSON.stringify([viewOf(table.state, viewer), eventsOf(table.log, viewer)]);

test.each([
  ['a spectator', SPECTATOR, []],
  ['the author', atSeat(0), ['quagmire']],
  ['the other seat', atSeat(1), []],
  ['the host', HOST, ['for the host alone']],
  ['a host with a seat', { seat: 0, host: true }, ['quagmire', 'for the host alone']],
])('%s sees only their part', (_who, viewer, expected) => {
  const guarded = ['zeppelin', 'quagmire', 'for the host alone', 'the seed', 'key of', 'host key'];
  expect(guarded.filter((text) => allSeenBy(started(), viewer).includes(text))).toEqual(expected);
});

test('an entry with nothing for a viewer is no event', () => {
  expect(eventsOf(started().log, atSeat(1)).map(({ seq }) => seq)).toEqual([1, 2, 3, 4]);
});

test('a reveal is public, while the answer that set it off stays private', () => {
  const table = started();
  table.play(1, { type: 'answer', word: 'xylophone' });
  const event = eventsOf(table.log, SPECTATOR).at(-1);
  expect(JSON.stringify(event)).toContain('zeppelin');
  expect(event).not.toHaveProperty('result');
});

test("a patch that replaces every seat's part is narrowed to one", () => {
  const patch = [{ op: 'replace', path: ['own'], value: { 0: 'mine', 1: 'theirs' } }];
  expect(eventsOf([{ seq: 1, type: 'deal', patch }], atSeat(0))[0].patch[0].value).toEqual({ 0: 'mine' });
});
