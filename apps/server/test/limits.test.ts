import { WORDS } from '@tiny-robots/engine/testing';
import { CLIENT_LIMITS } from '@tiny-robots/protocol';
import { expect, test } from 'vitest';
import { eventually, move, Relay, TestServer } from '../testing/index.ts';

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const tally = (codes) =>
  Object.fromEntries([...new Set(codes)].map((code) => [code, codes.filter((each) => each === code).length]));

test('a class joins from one address, some mistyping, while one noisy client is slowed alone', async () => {
  const server = await TestServer.start();
  const { code } = (
    await server.http('POST /api/rooms', { body: { game: 'quiz', options: { players: 44 } } })
  ).body;
  const noisy = await server.socket();
  const guesses = await times(2000, (index) => noisy.code('room:join', { code: `Z${index}`, name: 'Noisy' }));
  expect(tally(guesses)).toEqual({ 'not-found': 10, 'rate-limited': 1990 });

  const joins = await times(44, async (index) => {
    const student = await server.socket();
    const mistyped = await times(index % 4, () => student.code('room:join', { code: 'ZZZZZZ', name: 'x' }));
    return [...mistyped, await student.code('room:join', { code, name: `Student ${index}` })];
  });
  expect(tally(joins.flat())).toEqual({ ok: 44, 'not-found': 66 });
});

test('guessing from many connections is stopped, and the class’s own code still works', async () => {
  const server = await TestServer.start();
  const { code } = await (await server.socket()).must('room:create', { game: 'arena' });
  const guesses = await times(110, async () => {
    const socket = await server.socket();
    return times(10, () => socket.code('room:join', { code: 'ZZZZZZ', name: 'x' }));
  });
  expect(tally(guesses.flat())).toEqual({
    'not-found': CLIENT_LIMITS.wrongCodesByAddress.count,
    'rate-limited': 100,
  });
  expect(await (await server.socket()).code('room:join', { code, name: 'Bolt' })).toBe('ok');
});

test('a flood is refused with the limit named, until its window has passed', async () => {
  const server = await TestServer.start();
  const { room, bolt, nova } = await server.duel();
  await times(CLIENT_LIMITS.requests.count, () => nova.play(room, move('Jab')));
  await bolt.play(room, move('Jab'));
  expect((await nova.play(room, move('Jab'))).error).toEqual({
    code: 'rate-limited',
    message: expect.stringContaining('300 requests'),
  });
  await server.clock.advance(5000);
  expect((await nova.play(room, move('Jab'))).seq).toBe(5);
});

test.each([
  [true, { ok: 60, 'rate-limited': 40 }],
  [false, { ok: 100 }],
])('new rooms with rate limits %s', async (rateLimits, expected) => {
  const socket = await (await TestServer.start({ rateLimits })).socket();
  expect(tally(await times(100, () => socket.code('room:create', { game: 'arena' })))).toEqual(expected);
});

test('abandoned rooms leave memory and no timer, and load again on demand', async () => {
  const server = await TestServer.start({ rateLimits: false });
  const kept = await server.duel();
  const timers = server.clock.timers.size;
  const socket = await server.socket();
  const made = await times(200, (index) => {
    const options = index % 2 ? { turnSeconds: 5, opponent: 'easy' } : {};
    return socket.must('room:create', { game: 'arena', name: 'Bolt', options });
  });
  socket.socket.disconnect();
  await eventually(() => server.directory.loaded(made[0].room).feed.isEmpty);
  expect(server.directory.size).toBe(201);
  await server.clock.advance(122_000);
  expect([server.directory.size, server.clock.timers.size]).toEqual([1, timers]);
  expect(await server.running.store.dueRooms(Infinity, 1)).toEqual([]);
  expect((await kept.bolt.play(kept.room, move('Jab'))).seq).toBe(4);
  expect(await kept.fan.ask('room:join', { code: made[0].code, name: 'Nova' })).toMatchObject({
    seat: 1,
    status: 'running',
  });
});

test('a spectator that stops reading is dropped, and resumes', async () => {
  const server = await TestServer.start({ rateLimits: false });
  const [relay, player] = await Promise.all([Relay.to(server.url), server.socket()]);
  const options = { rounds: 1000, padding: 500_000 };
  const { room } = await player.must('room:create', { game: 'quiz', name: 'Ada', options });
  await player.play(room, { type: 'start' });
  const session = server.client(relay.url).open(room);
  await session.state.until(({ phase }) => phase === 'live');
  relay.stopReading();

  let seq;
  for (let round = 0; round < 200 && server.directory.loaded(room).feed.spectators > 0; round++) {
    ({ seq } = await player.play(room, { type: 'answer', word: WORDS[0] }));
    await server.clock.advance(1000);
  }
  expect((await server.http('GET /metrics')).body).toContain('dropped_readers_total 1');
  relay.cut();
  await session.state.until(({ snapshot }) => snapshot.seq === seq);
});
