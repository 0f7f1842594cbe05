// The example programs, run as their users would run them.
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from './support/fixtures.ts';

const options = {
  cwd: fileURLToPath(new URL('..', import.meta.url)),
  env: { PATH: process.env.PATH },
  timeout: 80_000,
};
const python = (...args: string[]) => promisify(execFile)('python3', ['examples/bot.py', ...args], options);
const typeScript = (...args: string[]) =>
  promisify(execFile)(process.execPath, ['--import', 'tsx', 'examples/hunter.ts', ...args], options);

test('two Python bots play Arena to the end', async ({ server, connect }) => {
  for (const mode of ['classic', 'draft']) {
    const { code } = await connect().create({ game: 'arena', options: { mode } });
    const [first, second] = await Promise.all([python(server.url, code), python(server.url, code)]);
    expect(first.stdout).toMatch(/Game over: .* Python \d+ wins/);
    expect(second.stdout.split('\n')[1]).toBe(first.stdout.split('\n')[1]);
  }
});

test('the Python and TypeScript bots clear a hunt together', async ({ server, connect }) => {
  const client = connect();
  const { room, code, hostToken } = await client.create({
    game: 'dinosaurs',
    options: { mode: 'hunt', rows: 20, cols: 20, dinosaurs: 60 },
  });
  const host = client.open(room, { hostToken });
  const runs = Promise.all([python(server.url, code), typeScript(server.url, code)]);
  await Promise.race([runs, host.state.until(({ snapshot }) => snapshot?.view.players.length === 2)]);
  await host.play({ type: 'start' });
  for (const { stdout } of await runs) expect(stdout).toContain('Game over: cleared.');
  const { snapshot } = await host.state.until((state) => state.snapshot.outcome);
  expect(Math.min(...snapshot.view.shared.scores)).toBeGreaterThan(0);
});

test('they play versus against each other, and name a wrong code', async ({ server, connect }) => {
  const { code } = await connect().create({ game: 'dinosaurs', options: { mode: 'versus', turns: 15 } });
  for (const { stdout } of await Promise.all([python(server.url, code), typeScript(server.url, code)])) {
    expect(stdout).toContain('Game over: turn-limit.');
  }
  for (const bot of [python, typeScript])
    await expect(bot(server.url, 'NOPE')).rejects.toThrow('No open room has that code');
});
