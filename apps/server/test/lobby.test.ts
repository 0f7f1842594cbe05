import { liveList, WAITS } from '@tiny-robots/protocol';
import { describe, expect, test } from 'vitest';
import { eventually, move, TestServer } from '../testing/index.ts';

const quick = (socket, more) => socket.must('room:quick', { game: 'arena', ...more });

describe('quick match', () => {
  test('pairs strangers who come together, in timed drafts with no host or code', async () => {
    const server = await TestServer.start();
    const sockets = await Promise.all(Array.from({ length: 7 }, () => server.socket()));
    const replies = await Promise.all(sockets.map((socket) => quick(socket)));
    expect(replies.map(({ seat }) => seat).sort()).toEqual([0, 0, 0, 0, 1, 1, 1]);
    expect(new Set(replies.map(({ room }) => room)).size).toBe(4);
    expect(replies.filter((reply) => 'code' in reply || 'hostToken' in reply)).toEqual([]);
    expect(replies[0].view).toMatchObject({ listed: true, shared: { mode: 'draft', turnSeconds: 30 } });
  });

  test('passes over a room whose player has gone, and closes it in time', async () => {
    const server = await TestServer.start();
    const [gone, next] = await Promise.all([server.socket(), server.socket()]);
    const { room } = await quick(gone);
    await gone.must('room:leave', { room });
    expect((await quick(next)).room).not.toBe(room);
    await server.clock.advance(WAITS.quickMatch * 1000);
    expect((await server.http(`GET /api/rooms/${room}`)).body.outcome).toEqual({
      winner: null,
      reason: 'expired',
    });
  });

  test('takes the oldest waiting room, and never one’s own', async () => {
    const server = await TestServer.start();
    const [eager, other] = await Promise.all([server.socket(), server.socket()]);
    const [first, second] = [await quick(eager), await quick(eager)];
    expect(second.room).not.toBe(first.room);
    expect((await quick(other)).room).toBe(first.room);
  });

  test('is applied once for a token', async () => {
    const server = await TestServer.start();
    const both = async () => {
      const seats = [];
      for (const letter of 'ab') seats.push(await quick(await server.socket(), { token: letter.repeat(22) }));
      return seats.map(({ room, seat }) => [room, seat]);
    };
    const first = await both();
    await server.restart();
    expect(await both()).toEqual(first);
  });
});

test('the live list holds running public matches alone, the closest first', async () => {
  const server = await TestServer.start();
  await server.duel();
  const [left, right] = await Promise.all([server.socket(), server.socket()]);
  const pair = async () => (await quick(left)) && (await quick(right)).room;
  const [level, lopsided, over] = [await pair(), await pair(), await pair()];
  await quick(left);
  await left.play(over, { type: 'resign' });
  for (const socket of [right, left, left, right, right, left, left]) {
    await socket.play(lopsided, (await socket.must('room:watch', { room: lopsided })).legal.at(-2));
  }
  const { matches } = liveList.parse((await server.http('GET /api/live')).body);
  expect(matches.map(({ room }) => room)).toEqual([level, lopsided]);
});

describe('a rematch', () => {
  async function finished() {
    const server = await TestServer.start();
    const duel = await server.duel({ left: { energy: 5 } });
    expect(await duel.bolt.code('room:rematch', { room: duel.room })).toBe('invalid');
    await duel.nova.play(duel.room, { type: 'resign' });
    return { server, ...duel };
  }

  test('pressed by both at once makes one match, with the sides swapped and the spectators told', async () => {
    const { server, room, bolt, nova, fan, novaToken, snapshot } = await finished();
    expect(await fan.code('room:rematch', { room })).toBe('forbidden');
    await Promise.all([bolt, nova, bolt, nova].map((socket) => socket.must('room:rematch', { room })));
    await server.clock.advance(500);
    const { next } = (await snapshot()).view;
    expect(server.directory.size).toBe(2);
    expect(await eventually(() => fan.events.find(({ type }) => type === 'next'))).toMatchObject({
      patch: [{ value: next }],
    });
    const { seat, view } = await nova.must('room:join', { room: next, token: novaToken });
    expect([seat, view.players, view.shared.robots[0].energy]).toEqual([
      0,
      [{ name: 'Nova' }, { name: 'Bolt' }],
      5,
    ]);
    expect((await nova.play(next, move('Jab'))).ok).toBe(true);
  });

  test('waits for the other player, and is opened once even if its announcement fails', async () => {
    const { server, room, bolt, nova, snapshot } = await finished();
    await bolt.must('room:rematch', { room });
    await server.clock.advance(500);
    expect((await snapshot()).view).toMatchObject({ rematch: [0], next: null });
    // The commits of Nova's request, of the new room, and of its announcement.
    for (const fate of ['release', 'release', 'fail']) server.stallNextCommit()[fate]();
    await nova.must('room:rematch', { room });
    await server.clock.advance(100);
    expect((await snapshot()).view.next).toBeNull();
    await server.restart();
    await server.clock.advance(100);
    expect((await server.http(`GET /api/rooms/${(await snapshot()).view.next}`)).body).toMatchObject({
      seq: 1,
      status: 'running',
    });
  });

  test('needs no leave from a bot, which then moves first', async () => {
    const server = await TestServer.start();
    const body = { game: 'arena', name: 'Bolt', options: { opponent: 'perfect' } };
    const { room, token } = (await server.http('POST /api/rooms', { body })).body;
    await server.http(`POST /api/rooms/${room}/turns`, { token, body: { action: { type: 'resign' } } });
    expect((await server.http(`POST /api/rooms/${room}/rematch`, { token })).status).toBe(204);
    await server.clock.advance(1500);
    const { next } = (await server.http(`GET /api/rooms/${room}`)).body.view;
    expect((await server.http(`GET /api/rooms/${next}`, { token })).body).toMatchObject({
      seat: 1,
      view: { turn: 2 },
    });
  });
});
