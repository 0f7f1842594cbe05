import type { Game } from '@tiny-robots/engine';
import type { Site } from '@tiny-robots/protocol';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import type { Logger } from 'pino';
import { lanUrl, localUrl } from './addresses.ts';
import type { Clock } from './clock.ts';
import { Documents } from './documents/documents.ts';
import { Limiter } from './guards/limiter.ts';
import { createApp } from './http/app.ts';
import { Metrics } from './metrics.ts';
import { PlayClock } from './rooms/play-clock.ts';
import { Rooms } from './rooms/rooms.ts';
import type { Services } from './services.ts';
import type { Settings } from './settings.ts';
import { Sockets } from './socket/sockets.ts';
import { StartupError } from './startup-error.ts';
import { openSqlite } from './store/sqlite.ts';
import type { Store } from './store/store.ts';
import type { Thinker } from './thinking/thinker.ts';

export interface Parts {
  games: readonly Game[];
  clock: Clock;
  thinker: Thinker;
  log: Logger;
  webFolder?: string;
}

export interface RunningServer {
  url: string;
  services: Services;
  store: Store;
  /** Stores and answers what has been taken, then closes everything. */
  stop(): Promise<void>;
}

/** How long a connection that has stopped reading can hold up a shutdown. */
const LINGER_MS = 1000;

export async function startServer(settings: Settings, parts: Parts): Promise<RunningServer> {
  const { games, clock, thinker, log, webFolder } = parts;
  // The port comes first, so that a second `npm start` hears of the cause that is easiest to understand.
  const http = createServer();
  const { address, port } = await listen(http, settings);
  try {
    const store = await openSqlite(settings.dataDir, games, 'server');
    const playClock = await PlayClock.resume(clock, store);
    const metrics = new Metrics();
    const sockets = new Sockets();
    const rooms = new Rooms({
      games,
      store,
      clock,
      playClock,
      thinker,
      broadcast: sockets.broadcast,
      log,
      metrics,
      settings,
    });
    const publicUrl = settings.publicUrl ?? null;
    // The network's address is read each time, since a laptop moves between networks.
    const site = (): Site => ({
      classPassword: settings.classPassword !== undefined,
      retentionDays: settings.retentionDays,
      publicUrl,
      lanUrl: lanUrl(address, port),
    });
    const limiter = new Limiter(clock, settings.rateLimits);
    const documents = new Documents(store.documents, clock, log);
    metrics.gauge('documents_loaded', 'Typed documents in memory', () => documents.size);
    const services = { rooms, documents, limiter, clock, log, metrics, publicUrl, site };
    http.on('request', createApp(services, webFolder));
    sockets.serve(http, services);

    async function stop(): Promise<void> {
      await rooms.stop();
      await documents.stop();
      // The last commit's replies are written in this turn of the event loop.
      await setImmediate();
      await Promise.race([sockets.close(), once(AbortSignal.timeout(LINGER_MS), 'abort')]);
      http.closeAllConnections();
      await thinker.close();
      await store.close();
    }
    return { url: localUrl(address, port), services, store, stop };
  } catch (error) {
    http.close();
    throw error;
  }
}

async function listen(http: Server, { port, host }: Settings): Promise<AddressInfo> {
  try {
    // A class arrives all at once, and a full backlog would cost the unlucky ones a second.
    await once(http.listen({ port, host, backlog: 4096 }), 'listening');
    return http.address() as AddressInfo;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new StartupError(
      code === 'EADDRINUSE'
        ? `Port ${port} is already in use: stop the program that has it, or choose another --port.`
        : `Cannot listen on ${host} port ${port} (${message}): check --host and --port.`,
    );
  }
}
