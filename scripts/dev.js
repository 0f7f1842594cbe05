// The web app with hot reload, in front of a server that restarts whenever its source changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { context } from 'esbuild';
import { createServer } from 'vite';
import { fromRoot, serverBundle } from './bundles.js';

const port = process.env.PORT ?? '3000';
let server;

async function restartServer({ errors }) {
  if (errors.length > 0) return;
  if (server?.kill()) await once(server, 'exit');
  const args = [fromRoot('.dev/tiny-robots.js'), '--port', port, '--data-dir', fromRoot('.dev/data')];
  server = spawn(process.execPath, args, { stdio: ['ignore', 'ignore', 'inherit'] });
}

const plugins = [{ name: 'restart', setup: (build) => build.onEnd(restartServer) }];
await (await context({ ...serverBundle('.dev'), plugins })).watch();
process.on('exit', () => server?.kill());

const target = `http://127.0.0.1:${port}`;
const proxy = { '/api': { target }, '/socket.io': { target, ws: true } };
const web = await createServer({ root: fromRoot('apps/web'), server: { proxy } });
await web.listen();
web.printUrls();
