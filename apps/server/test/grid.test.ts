import { expect, test } from 'vitest';
import { TestServer } from '../testing/index.ts';

const HTML = { headers: { accept: 'text/html' } };

async function create(server, options?) {
  return (await server.http('POST /api/rooms', { body: { game: 'dinosaurs', options } })).body;
}

test('a sandbox over HTTP alone: create, place, command, read, restart, delete', async () => {
  const server = await TestServer.start();
  const { room, hostToken: token } = await create(server);
  const play = async (action) =>
    (await server.http(`POST /api/rooms/${room}/turns`, { token, body: { action } })).body;
  const grid = (more?) => server.http(`GET /api/rooms/${room}/grid`, more);
  expect((await grid()).body).toEqual({ rows: 50, cols: 50, robots: [], dinosaurs: [] });

  await play({ type: 'place-robot', row: 2, col: 2, facing: 'E' });
  await play({ type: 'place-dinosaur', row: 2, col: 4 });
  await play({ type: 'place-dinosaur', row: 9, col: 9 });
  await play({ type: 'command', robot: 0, command: 'forward' });
  expect((await play({ type: 'command', robot: 0, command: 'forward' })).code).toBe('occupied');
  expect((await play({ type: 'command', robot: 0, command: 'attack' })).result).toMatchObject({
    destroyed: [{ row: 2, col: 4 }],
    dinosaursLeft: 1,
  });

  await server.restart();
  const robots = [{ id: 0, row: 2, col: 3, facing: 'E' }];
  expect((await grid()).body).toEqual({ rows: 50, cols: 50, robots, dinosaurs: [{ row: 9, col: 9 }] });
  const page = await grid(HTML);
  expect(page.headers.get('content-type')).toContain('text/html');
  expect(page.body).toContain(
    '<th scope="row">2</th><td></td><td></td><td></td><td title="Robot 0, facing E">',
  );
  expect(page.body.match(/<td/g)).toHaveLength(2500);

  await server.http(`DELETE /api/rooms/${room}`, { token });
  expect((await grid()).status).toBe(404);
});

test('a large board comes whole as JSON, and a window at a time as a table', async () => {
  const server = await TestServer.start();
  const { room } = await create(server, { rows: 1000, cols: 1000, dinosaurs: 100_000 });
  const grid = async (query, more?) => (await server.http(`GET /api/rooms/${room}/grid?${query}`, more)).body;
  const { dinosaurs } = await grid('');
  expect(dinosaurs).toHaveLength(100_000);
  const inCorner = dinosaurs.filter(({ row, col }) => row >= 970 && col >= 100 && col < 150);
  expect((await grid('row=970&col=100&cols=50')).dinosaurs).toEqual(inCorner);

  const page = await grid('row=970&col=100', HTML);
  expect([page.match(/<td/g).length, page.match(/>D</g).length]).toEqual([30 * 50, inCorner.length]);
  expect(
    [...page.matchAll(/row=(\d+)&amp;col=(\d+)[^>]*>(\w+)/g)].map((link) => link.slice(1).join(' ')),
  ).toEqual(['920 100 Up', '970 50 Left', '970 150 Right']);
  const refusals = await Promise.all(['rows=101', 'row=1000', 'col=x'].map((query) => grid(query, HTML)));
  expect(refusals.map(({ code }) => code)).toEqual(['too-large', 'off-grid', 'invalid']);
});

test('another game has no grid, and refused options make no room', async () => {
  const server = await TestServer.start();
  const twice = [1, 2].map(() => ({ row: 0, col: 0 }));
  expect([(await create(server, { dinosaurs: twice })).code, server.directory.size]).toEqual(['occupied', 0]);
  const { room } = await server.duel();
  expect((await server.http(`GET /api/rooms/${room}/grid`)).body.code).toBe('not-found');
});

test('two robots step onto one cell in the same instant: one arrives, one is refused', async () => {
  const server = await TestServer.start();
  const robots = [
    { row: 1, col: 0, facing: 'E' },
    { row: 1, col: 2, facing: 'W' },
  ];
  const { room, code, hostToken } = await create(server, {
    mode: 'hunt',
    robots,
    dinosaurs: [{ row: 9, col: 9 }],
  });
  const players = [await server.socket(), await server.socket()];
  for (const [seat, player] of players.entries()) await player.must('room:join', { code, name: `P${seat}` });
  await server.http(`POST /api/rooms/${room}/turns`, {
    token: hostToken,
    body: { action: { type: 'start' } },
  });

  const acks = await Promise.all(
    players.map((player, robot) => player.play(room, { type: 'command', robot, command: 'forward' })),
  );
  expect(acks.map(({ error }) => error?.code ?? 'ok').sort()).toEqual(['occupied', 'ok']);
  const { body } = await server.http(`GET /api/rooms/${room}/grid`);
  expect(body.robots.map(({ col }) => col)).toEqual(acks[0].ok ? [1, 2] : [0, 1]);
});

test('a session can keep only the latest events of a long room', async () => {
  const server = await TestServer.start();
  const { room, hostToken } = await create(server, { mode: 'quickstart' });
  const driver = server.client().open(room, { hostToken });
  const turn = () => driver.play({ type: 'command', robot: 0, command: 'left' });
  for (let count = 0; count < 9; count++) await turn();
  const { state } = server.client().open(room, { history: 3 });
  const keptAt = async (seq) =>
    (await state.until(({ snapshot }) => snapshot?.seq === seq)).events.map((event) => event.seq);
  expect(await keptAt(10)).toEqual([8, 9, 10]);
  await turn();
  expect(await keptAt(11)).toEqual([9, 10, 11]);
});
