#!/usr/bin/env node
import { catalogue } from '@tiny-robots/games';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import pino from 'pino';
import { collectDefaultMetrics } from 'prom-client';
import { banner } from './banner.ts';
import { systemClock } from './clock.ts';
import { startServer } from './server.ts';
import { readSettings } from './settings.ts';
import { StartupError } from './startup-error.ts';
import { threadedThinker } from './thinking/thinker.ts';
import { VERSION } from './version.ts';

async function serve(): Promise<void> {
  const settings = readSettings();
  // A full disk or a closed pipe under the log is no reason to stop the games.
  const log = pino(
    { level: settings.logLevel, base: undefined },
    process.stderr.on('error', () => undefined),
  );
  // In development Vite serves the pages, and this folder is absent.
  const web = new URL('web', import.meta.url);
  const server = await startServer(settings, {
    games: catalogue,
    clock: systemClock,
    thinker: threadedThinker(new URL('worker.js', import.meta.url)),
    log,
    webFolder: existsSync(web) ? fileURLToPath(web) : undefined,
  });
  const { metrics, site } = server.services;
  collectDefaultMetrics({ register: metrics.registry, eventLoopMonitoringPrecision: 100 });

  let stopping: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      stopping ??= server.stop().then(() => {
        log.info({ signal }, 'stopped');
        process.exit(0);
      });
    });
  }
  log.info({ version: VERSION, url: server.url }, 'started');
  console.log(banner(server.url, site(), settings.dataDir, settings.host === '0.0.0.0'));
}

try {
  await serve();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(error.message);
  process.exit(1);
}
