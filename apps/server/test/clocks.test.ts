import { expect, test, vi } from 'vitest';
import { move, TestServer } from '../testing/index.ts';

const secondsLeft = ({ view, presence }) => (view.deadline - presence.now) / 1000;

test('the deadline does not move for reconnects, illegal actions or spectators, and fires once', async () => {
  const server = await TestServer.start();
  const { room, nova, boltToken: token, snapshot } = await server.duel({ turnSeconds: 10 });
  for (let second = 1; second < 10; second++) {
    const [bolt, fan] = await Promise.all([server.socket(), server.socket()]);
    await Promise.all([
      bolt.must('room:join', { room, token }),
      bolt.play(room, move('Kick')),
      fan.must('room:watch', { room }),
    ]);
    for (const { socket } of [bolt, fan]) socket.disconnect();
    await server.clock.advance(1000);
    expect(secondsLeft(await snapshot())).toBe(10 - second);
  }
  await server.clock.advance(3000);
  expect((await nova.caughtUp()).events).toMatchObject([
    { seq: 4, type: 'timeout', seat: 0, result: { move: 'Guard Tap' } },
  ]);
  expect(secondsLeft(await snapshot())).toBe(8);
});

test.each([
  ['is down for an hour', (server) => server.restart(3_600_000)],
  ['is down for two seconds', (server) => server.restart(2000)],
  ['sleeps for an hour', (server) => server.clock.jump(3_600_000)],
  ['has its clock set back', (server) => server.clock.jump(-3_600_000)],
])('nobody is charged when the server %s', async (_what, interrupt) => {
  const server = await TestServer.start();
  const { snapshot } = await server.duel({ turnSeconds: 30 });
  await server.clock.advance(10_000);
  await interrupt(server);
  expect(secondsLeft(await snapshot())).toBe(20);
  await server.clock.advance(19_000);
  expect((await snapshot()).seq).toBe(3);
  await server.clock.advance(1100);
  expect((await snapshot()).seq).toBe(4);
});

test('after a restart, a player with a second left has time to reconnect', async () => {
  const server = await TestServer.start();
  const { room, boltToken: token } = await server.duel({ turnSeconds: 10 });
  await server.clock.advance(9000);
  await server.restart(60_000);
  await server.clock.advance(4000);
  const played = await server.http(`POST /api/rooms/${room}/turns`, {
    token,
    body: { action: move('Jab'), turn: 1 },
  });
  expect(played.body.seq).toBe(4);
});

test('clocks stand still, and the server is not ready, while the store cannot be written', async () => {
  const server = await TestServer.start();
  const { snapshot } = await server.duel({ turnSeconds: 10 });
  const broken = vi.spyOn(server.running.store, 'saveHeartbeat').mockRejectedValue(new Error('disk full'));
  await server.clock.advance(60_000);
  expect((await server.http('GET /readyz')).status).toBe(503);
  broken.mockRestore();
  await server.clock.advance(1000);
  expect((await server.http('GET /readyz')).status).toBe(200);
  expect(secondsLeft(await snapshot())).toBeGreaterThanOrEqual(9);
});

test('a deadline fires in a room that nobody has opened since a restart', async () => {
  const server = await TestServer.start();
  const { snapshot } = await server.duel({ turnSeconds: 10 });
  await server.restart();
  await server.clock.advance(55_000);
  expect((await snapshot()).outcome).toEqual({ winner: 1, reason: 'timeout' });
});

test.each(['easy', 'medium', 'perfect'])(
  'the %s bot plays a draft series through restarts',
  async (opponent) => {
    const server = await TestServer.start();
    const options = { mode: 'draft', series: true, opponent };
    const { room, token } = (
      await server.http('POST /api/rooms', { body: { game: 'arena', name: 'Bolt', options } })
    ).body;
    let snapshot;
    for (let step = 0; step < 120 && snapshot?.status !== 'finished'; step++) {
      snapshot = (await server.http(`GET /api/rooms/${room}`, { token })).body;
      const [action] = snapshot.legal;
      if (action) await server.http(`POST /api/rooms/${room}/turns`, { token, body: { action } });
      if (step % 7 === 0) await server.restart();
      await server.clock.advance(1000);
    }
    expect(snapshot).toMatchObject({ status: 'finished', view: { shared: { legs: [{}, {}] } } });
    expect((await server.http(`GET /api/rooms/${room}/review`)).body.mistakes).toBeInstanceOf(Array);
    expect(server.log).toBe('');
  },
);
