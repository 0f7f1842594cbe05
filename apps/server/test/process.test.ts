// The built server, as a process of its own.
import { DatabaseSync } from '@photostructure/sqlite';
import { Client } from '@tiny-robots/client';
import { Random } from '@tiny-robots/engine';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DATABASE_FILE } from '../src/store/sqlite.ts';
import { eventually, move, RawSocket } from '../testing/index.ts';
import { BIN, ServerProcess } from '../testing/server-process.ts';

async function start(launch) {
  const server = await ServerProcess.start(launch);
  onTestFinished(() => server.dispose());
  return server;
}

function clientOf(server) {
  const client = new Client(server.url, { reconnectionDelay: 20, reconnectionDelayMax: 50 });
  onTestFinished(() => client.close());
  return client;
}

const run = (args, env = {}) =>
  spawnSync(process.execPath, [BIN, ...args], { env, encoding: 'utf8', timeout: 30_000 });
const get = async (server, path) =>
  (await fetch(server.url + path, { headers: { connection: 'close' } })).json();

test('it serves the pages, logs JSON and stops cleanly', async () => {
  const server = await start();
  for (const path of ['/', '/room/any', '/api/docs']) {
    const page = await fetch(server.url + path);
    expect([page.status, await page.text()]).toEqual([200, expect.stringContaining('Tiny Robot Tournament')]);
  }
  expect((await fetch(`${server.url}/assets/missing.js`)).status).toBe(404);
  expect(await get(server, '/api/site')).toEqual({
    classPassword: false,
    retentionDays: 400,
    publicUrl: null,
    lanUrl: null,
  });
  expect(await server.stop('SIGINT')).toBe(0);
  expect(server.output).toContain(server.dataDir);
  const logged = server.output.split('\n').filter((line) => line.startsWith('{'));
  expect(logged.map((line) => JSON.parse(line).msg)).toEqual(['started', 'stopped']);
});

test('--help names every flag with its variable', () => {
  expect(run(['--help']).stdout).toMatch(
    /--port[^]*PORT[^]*--host[^]*HOST[^]*--lan[^]*PUBLIC_URL[^]*DATA_DIR[^]*RATE_LIMITS/,
  );
});

test('its threads deal a draft, play a bot and review the game', async () => {
  const server = await start({ args: ['--public-url', 'https://robots.example/'] });
  expect((await get(server, '/api/site')).publicUrl).toBe('https://robots.example');
  const client = clientOf(server);
  const { room, token } = await client.create({
    game: 'arena',
    name: 'Bolt',
    options: { mode: 'draft', opponent: 'perfect' },
  });
  const session = client.open(room, { token });
  expect((await session.state.until(({ snapshot }) => snapshot?.legal.length)).snapshot.legal).toHaveLength(
    7,
  );
  await session.play({ type: 'resign' });
  expect(await get(server, `/api/rooms/${room}/review`)).toEqual({ mistakes: [] });
});

test('the command line lists classes and issues a host link that replaces all others', async () => {
  const server = await start();
  const { room, code, hostToken } = await clientOf(server).create({
    game: 'class',
    options: { title: 'Year 7' },
  });
  const env = { DATA_DIR: server.dataDir, PORT: `${server.port}` };
  expect(run(['classes'], env).stdout).toMatch(new RegExp(`${code} .* 0 +Year 7`));
  expect(run(['host-link', 'NOPE'], env)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No class has'),
  });
  const unopened = run(['host-link', code], env).stdout.split(/[#\n]/)[1];
  const link = new URL(run(['host-link', code.toLowerCase()], env).stdout.split('\n')[0]);
  expect(link.origin + link.pathname).toBe(`${server.url}/teach/${room}`);
  const report = async (token) =>
    (await fetch(`${server.url}/api/rooms/${room}/report`, { headers: { authorization: `Bearer ${token}` } }))
      .status;
  const token = link.hash.slice(1);
  const statuses = [];
  for (const each of [hostToken, token, hostToken, unopened, token]) statuses.push(await report(each));
  expect(statuses).toEqual([200, 200, 403, 403, 200]);
});

describe('a start that cannot succeed says why in one line', () => {
  function expectRefusal({ status, stdout, stderr }, cause) {
    expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringMatching(cause)]]);
  }

  test('a taken port, a second server, a folder that cannot be written, a bad value', async () => {
    const server = await start();
    writeFileSync(join(server.dataDir, 'file'), '');
    const env = { PORT: '0', DATA_DIR: server.dataDir };
    expectRefusal(run(['--port', `${server.port}`], env), /Port \d+ is already in use/);
    expectRefusal(run([], env), /Another server is already using/);
    expectRefusal(
      run(['--data-dir', join(server.dataDir, 'file/data')], env),
      /Cannot read and write the data folder/,
    );
    expectRefusal(run([], { ...env, PORT: 'eighty' }), /PORT.*number/);
    expectRefusal(run(['--public-url', 'robots.example'], env), /address without a path/);
    expect(await get(server, '/readyz')).toEqual({ status: 'ready' });
  });

  test.each([
    "insert into kysely_migration values ('999-future', '2099-01-01')",
    "update games set version = 99 where id = 'arena'",
    "insert into games values ('future', 1)",
  ])('data from a newer version: %s', async (change) => {
    const server = await start();
    await server.stop();
    const database = new DatabaseSync(join(server.dataDir, DATABASE_FILE));
    database.exec(change);
    database.close();
    expectRefusal(run([], { PORT: '0', DATA_DIR: server.dataDir }), /from a newer version/);
  });
});

test('killed at random moments under load, it keeps every acknowledged turn and applies none twice', async () => {
  const server = await start({ env: { RATE_LIMITS: 'off' } });
  const robot = { energy: 20, shield: 20 };
  const matches = [];
  let acknowledged = 0;
  let isOver = false;

  async function playMatches() {
    const clients = [clientOf(server), clientOf(server)];
    while (!isOver) {
      const made = await clients[0].create({
        game: 'arena',
        name: 'Bolt',
        options: { left: robot, right: robot },
      });
      const tokens = [made.token, (await clients[1].join({ code: made.code, name: 'Nova' })).token];
      const sessions = clients.map((client, seat) => client.open(made.room, { token: tokens[seat] }));
      const results = [];
      for (let turn = 0; turn < 21; turn++) {
        const session = sessions[turn % 2];
        await session.state.until(({ snapshot }) => snapshot?.legal.length);
        results.push(await session.play(move('Guard Tap')));
        acknowledged++;
      }
      matches.push({ room: made.room, results });
      for (const session of sessions) session.close();
    }
  }

  const load = Promise.all(Array.from({ length: 20 }, playMatches));
  const random = new Random('kills');
  for (let kill = 0; kill < 6; kill++) {
    const mark = acknowledged + random.between(20, 400);
    await Promise.race([load, eventually(() => acknowledged >= mark)]);
    await server.restart('SIGKILL');
  }
  isOver = true;
  await load;
  await server.restart('SIGKILL');

  expect(matches.length).toBeGreaterThanOrEqual(20);
  for (const { room, results } of matches) {
    const { events } = await get(server, `/api/rooms/${room}/events?after=2`);
    expect(events.map(({ result }) => result)).toEqual(results);
  }
});

// Windows has no shell that can limit the size of a file. The failing commits of ordering.test.ts cover it there.
describe.skipIf(process.platform === 'win32')('with a limit on file size', () => {
  test('on a full disk actions are unavailable, and all that was announced is there afterwards', async () => {
    const server = await start({
      through: ['sh', '-c', 'ulimit -f 1000; exec "$@"', 'sh'],
      env: { RATE_LIMITS: 'off' },
    });
    const socket = await new RawSocket(server.url).connected();
    const create = () => socket.ask('room:create', { game: 'arena', name: 'Bolt' });
    const rooms = [];
    let reply;
    while ((reply = await create()).ok && rooms.length < 1000) rooms.push(reply.room);
    expect(reply.error.code).toBe('unavailable');
    const acks = [];
    for (const room of rooms) acks.push(await socket.play(room, { type: 'cancel' }));
    expect(acks.at(-1).error.code).toBe('unavailable');
    expect((await get(server, `/api/rooms/${rooms.at(-1)}`)).status).toBe('waiting');

    server.launch = {};
    await server.restart('SIGKILL');
    const statuses = await Promise.all(
      rooms.map(async (room) => (await get(server, `/api/rooms/${room}`)).status),
    );
    expect(statuses).toEqual(acks.map(({ ok }) => (ok ? 'finished' : 'waiting')));
  });
});
