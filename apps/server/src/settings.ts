import { Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import { resolve } from 'node:path';
import { StartupError } from './startup-error.ts';
import { VERSION } from './version.ts';

export interface Settings {
  port: number;
  host: string;
  publicUrl?: string | undefined;
  dataDir: string;
  rateLimits: boolean;
}

interface Flags extends Omit<Settings, 'rateLimits'> {
  lan?: true;
  rateLimits: 'on' | 'off';
  logLevel: string;
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError('A port is a number up to 65535.');
  return Number(text);
}

function parseOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.href !== `${url.origin}/`) {
    throw new InvalidArgumentError('Give an address without a path, such as https://robots.example.org.');
  }
  return url.origin;
}

/** Reads the flags and the environment. It ends the process for --help, --version or a bad value. */
export function readSettings(): Settings & { logLevel: string } {
  // An empty variable means "not set". An empty HOST would otherwise listen on every interface.
  for (const [name, value] of Object.entries(process.env))
    if (value === '') Reflect.deleteProperty(process.env, name);
  const dataFolder = envPaths('tiny-robots', { suffix: '' }).data;
  const flags = new Command('tiny-robots')
    .description('Serves Tiny Robot Tournament: the game server and its web app.')
    .version(VERSION)
    .addOption(
      new Option('--port <number>', 'the port to listen on').env('PORT').default(3000).argParser(parsePort),
    )
    .addOption(new Option('--host <address>', 'the address to listen on').env('HOST').default('127.0.0.1'))
    .option('--lan', 'let devices on the local network in, and print their address and a QR code')
    .addOption(
      new Option('--public-url <url>', 'the address in invitations and QR codes')
        .env('PUBLIC_URL')
        .argParser(parseOrigin),
    )
    .addOption(
      new Option('--data-dir <folder>', 'where rooms are stored').env('DATA_DIR').default(dataFolder),
    )
    .addOption(
      new Option('--rate-limits <on|off>', 'off is for benchmarks')
        .env('RATE_LIMITS')
        .choices(['on', 'off'])
        .default('on'),
    )
    .addOption(
      new Option('--log-level <level>', 'how much to log, as JSON on standard error')
        .env('LOG_LEVEL')
        .choices(['info', 'error', 'silent'])
        .default('info'),
    )
    .parse()
    .opts<Flags>();
  if (!flags.host) throw new StartupError('--host cannot be empty.');
  return {
    ...flags,
    host: flags.lan ? '0.0.0.0' : flags.host,
    dataDir: resolve(flags.dataDir),
    rateLimits: flags.rateLimits === 'on',
  };
}
