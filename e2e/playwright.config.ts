import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { HOST_NAME, NEXT_HOST_NAME } from './support/host.ts';

const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
if (!executablePath) throw new Error('Install chromium, or set CHROMIUM to its path.');

export default defineConfig({
  workers: 1,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    launchOptions: {
      executablePath,
      args: [
        '--disable-background-networking',
        '--no-proxy-server',
        `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1, MAP ${NEXT_HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      ],
    },
  },
});
