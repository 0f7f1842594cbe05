import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ChildProcess } from 'node:child_process';

export const BIN = fileURLToPath(new URL('../../../dist/tiny-robots.js', import.meta.url));

interface Launch {
  env?: Record<string, string>;
  args?: string[];
  /** A command to run the server through, such as a shell that sets a limit first. */
  through?: string[];
}

/** The built server as a real process, on a free port and a data folder of its own. */
export class ServerProcess {
  readonly dataDir = mkdtempSync(join(tmpdir(), 'tiny-robots-'));
  port = 0;
  /** Everything that it has printed or logged. */
  output = '';
  launch: Launch;
  #child: ChildProcess | undefined;

  private constructor(launch: Launch) {
    this.launch = launch;
  }

  static async start(launch: Launch = {}): Promise<ServerProcess> {
    const server = new ServerProcess(launch);
    await server.start();
    return server;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  /** After a stop, starts again on the same port and data. */
  async start(): Promise<void> {
    const { env, args = [], through = [] } = this.launch;
    const [command = '', ...rest] = [...through, process.execPath, BIN, ...args];
    const child = spawn(command, rest, {
      env: { PATH: process.env.PATH, PORT: `${this.port}`, DATA_DIR: this.dataDir, ...env },
    });
    this.#child = child;
    child.stderr.on('data', (text) => (this.output += String(text)));
    this.port = await new Promise((resolve, reject) => {
      child.once('close', () => reject(new Error(`The server ended: ${this.output}`)));
      child.stdout.on('data', (text) => {
        this.output += String(text);
        const port = /http:\/\/[^\s/]+:(\d+)/.exec(String(text))?.[1];
        if (port) resolve(Number(port));
      });
    });
  }

  /** Resolves with the exit code. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    if (this.#child?.kill(signal)) await once(this.#child, 'close');
    return this.#child?.exitCode ?? null;
  }

  async restart(signal?: NodeJS.Signals): Promise<void> {
    await this.stop(signal);
    await this.start();
  }

  async dispose(): Promise<void> {
    await this.stop('SIGKILL');
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
