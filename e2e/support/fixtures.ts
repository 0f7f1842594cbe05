import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { Client } from '@tiny-robots/client';
import { ServerProcess } from '@tiny-robots/server/process';
import { HOST_NAME, NEXT_HOST_NAME } from './host.ts';

/** Opens a page in a browser profile of its own. */
export type Visit = (path?: string, options?: BrowserContextOptions) => Promise<Page>;

interface Fixtures {
  server: ServerProcess;
  visit: Visit;
  /** Makes a connection for a player who needs no browser. */
  connect: () => Client;
}

async function watchForFaults(context: BrowserContext, port: number, faults: string[]) {
  const checkAddress = (address: string) => {
    const { protocol, host } = new URL(address);
    const ours = [HOST_NAME, NEXT_HOST_NAME, '127.0.0.1'].some((name) => host === `${name}:${port}`);
    if (!ours && protocol !== 'blob:' && protocol !== 'data:') faults.push(`Outside request: ${address}`);
  };
  context.on('weberror', (fault) => faults.push(`Page error: ${fault.error().stack}`));
  context.on('request', (request) => checkAddress(request.url()));
  context.on('page', (page) => page.on('websocket', (socket) => checkAddress(socket.url())));
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
      throw new Error(`CSP violation: ${violatedDirective} ${blockedURI}`);
    });
  });
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await ServerProcess.start();
    await use(server);
    await server.dispose();
  },

  visit: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (path = '/', options = {}) => {
      const baseURL = `http://${HOST_NAME}:${server.port}`;
      // Drawing animations in software would take most of a small machine.
      const context = await browser.newContext({ baseURL, reducedMotion: 'reduce', ...options });
      contexts.push(context);
      await watchForFaults(context, server.port, faults);
      const page = await context.newPage();
      await page.goto(path);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },

  connect: async ({ server }, use) => {
    const clients: Client[] = [];
    await use(() => {
      const client = new Client(server.url);
      clients.push(client);
      return client;
    });
    for (const client of clients) client.close();
  },
});

export { expect };
