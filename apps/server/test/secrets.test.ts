import { expect, test } from 'vitest';
import { eventually, move, TestServer } from '../testing/index.ts';

test('with no token, a wrong one or another room’s, nothing private is seen on any channel', async () => {
  const server = await TestServer.start();
  const [ada, bo, outsider] = await Promise.all([server.socket(), server.socket(), server.socket()]);
  const { room, code } = await ada.must('room:create', {
    game: 'quiz',
    name: 'Ada',
    options: { word: 'marmalade' },
  });
  const { token: bosToken } = await bo.must('room:join', { code, name: 'Bo' });
  const other = await outsider.must('room:create', { game: 'quiz', name: 'Cy' });
  outsider.acks.length = 0;

  for (const token of ['', 'wrong', other.token, other.hostToken]) {
    expect(await outsider.code('room:join', { room, token })).toBe('forbidden');
    if (token) expect((await server.http(`GET /api/rooms/${room}`, { token })).status).toBe(403);
  }
  expect((await outsider.play(room, { type: 'start' })).error.code).toBe('forbidden');
  await outsider.must('room:watch', { room });
  expect((await outsider.play(room, { type: 'start' })).error.code).toBe('forbidden');
  await ada.play(room, { type: 'start' });
  expect(JSON.stringify(await ada.play(room, { type: 'answer', word: 'quagmire' }))).toContain(
    '{"word":"quagmire"',
  );
  await outsider.eventWith(3);

  const seenBy = async (socket, token) => {
    await socket.must('room:history', { room });
    const replies = await Promise.all(
      ['', '/events'].map((path) => server.http(`GET /api/rooms/${room}${path}`, { token })),
    );
    return JSON.stringify([socket.heard, socket.acks, replies.map(({ body }) => body)]);
  };
  const guarded = /marmalade|\{"word":"quagmire"|host alone|seed|Key/;
  expect(await seenBy(bo, bosToken)).not.toMatch(guarded);
  expect(await seenBy(outsider)).not.toMatch(guarded);
  expect(await seenBy(outsider)).not.toContain(code);
});

test('tokens are neither stored nor logged', async () => {
  const server = await TestServer.start();
  const { room, bolt, hostToken, boltToken, novaToken } = await server.duel();
  server.stallNextCommit().fail();
  await bolt.play(room, move('Jab'));
  const kept = server.onDisk() + server.log;
  expect(kept).toContain('Nova');
  expect([hostToken, boltToken, novaToken].filter((token) => kept.includes(token))).toEqual([]);
});

test('only the host deletes a room, and then nothing of it is left', async () => {
  const server = await TestServer.start();
  const { room, code, bolt, fan, hostToken, boltToken } = await server.duel();
  const erase = async (token) => (await server.http(`DELETE /api/rooms/${room}`, { token })).status;
  const waiting = server.http(`GET /api/rooms/${room}/events?after=3&wait=60`);
  await eventually(() => server.directory.loaded(room).watchers.size === 1);

  expect([await erase(), await erase(boltToken), await erase(hostToken), await erase(hostToken)]).toEqual([
    403, 403, 204, 404,
  ]);
  expect((await waiting).status).toBe(404);
  for (const socket of [bolt, fan])
    expect((await socket.caughtUp()).notices('room:closed')).toEqual([{ room }]);
  expect((await bolt.play(room, move('Jab'))).error.code).toBe('not-found');
  expect(await fan.code('room:join', { code, name: 'Late' })).toBe('not-found');
  expect(server.onDisk()).not.toMatch(new RegExp(`Nova|${room}`));
});
