import { apply } from 'mutative';
import { expect, test } from 'vitest';
import { HOST, quiz, Table } from '../testing/index.ts';
import { eventsOf, reopen, SPECTATOR, upgradeLog, viewOf } from './index.ts';

const addField = (state, from) => ({ ...state, shared: { ...state.shared, [`since${from + 1}`]: true } });
const third = { ...quiz, version: 3, upgrade: addField };

function oldRoom() {
  const table = new Table(quiz).join('Ada');
  table.play(HOST, { type: 'start' });
  table.play(0, { type: 'answer', word: 'zeppelin' });
  return table;
}

test('reopening runs no rule', () => {
  const table = oldRoom();
  expect(reopen({ id: 'quiz', version: 1 }, table.log)).toEqual(table.state);
});

test('an old room is lifted one version at a time, from its log or a checkpoint', () => {
  const { log, state } = oldRoom();
  const lifted = { ...state, shared: { ...state.shared, since2: true, since3: true } };
  expect(reopen(third, log)).toEqual(lifted);
  expect(reopen(third, [], { seq: log.length, version: 1, state })).toEqual(lifted);
});

test('a log of mixed versions replays in the newest shape', () => {
  const { log } = oldRoom();
  const patch = [{ op: 'replace', path: ['shared', 'since3'], value: false }];
  const mixed = [...log, { seq: log.length + 1, version: 3, type: 'turn', patch }];
  let view = {};
  const shapes = eventsOf(upgradeLog(third, mixed), SPECTATOR).map(
    (event) => (view = apply(view, event.patch)).shared.since3,
  );
  expect(shapes).toEqual([true, true, true, true, false]);
  expect(view).toEqual(viewOf(reopen(third, mixed), SPECTATOR));
});
