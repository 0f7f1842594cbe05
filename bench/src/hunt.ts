// A full hunt with full stands. Commands go out on the clock, whether or not the last was answered.
import type { Accepted, Ack, Update } from '@tiny-robots/protocol';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { percentile, printTable } from './figures.ts';
import { Player, times, withServer } from './load.ts';

const PLAYERS = 60;
const COMMANDS_A_SECOND = 10;
const WARM_UP_SECONDS = 3;
const SECONDS = 15;

async function play(player: Player, room: string, robot: number, waits: number[]): Promise<number> {
  let legal: unknown[] = [{ type: 'command', robot, command: 'left' }];
  let refused = 0;
  const hear = (update: Partial<Update>): void => void (legal = update.legal ?? legal);
  player.socket.on('room:events', hear);
  const start = performance.now() + (robot * 1000) / COMMANDS_A_SECOND / PLAYERS;
  const sent: Promise<void>[] = [];
  for (let count = 0; count < (WARM_UP_SECONDS + SECONDS) * COMMANDS_A_SECOND; count++) {
    await pause(start + (count * 1000) / COMMANDS_A_SECOND - performance.now());
    const began = performance.now();
    const action = legal[Math.floor(Math.random() * legal.length)];
    const ack = player.socket.emitWithAck('turn:play', { room, id: `${count}`, action }) as Promise<
      Ack<Accepted>
    >;
    sent.push(
      ack.then((reply) => {
        if (reply.ok) hear(reply);
        if (count < WARM_UP_SECONDS * COMMANDS_A_SECOND) return;
        waits.push(performance.now() - began);
        if (!reply.ok) refused++;
      }),
    );
  }
  await Promise.all(sent);
  return refused;
}

async function hunt(url: string, spectators: number): Promise<(string | number)[]> {
  const host = new Player(url);
  const options = { mode: 'hunt', rows: 100, cols: 100, dinosaurs: 2000 };
  const { room, code, hostToken } = await host.ask('room:create', { game: 'dinosaurs', options });
  const players = Array.from({ length: PLAYERS }, () => new Player(url));
  for (const [seat, player] of players.entries())
    await player.ask('room:join', { code, name: `Player ${seat}` });
  const stands = fork(new URL('hunt-stands.ts', import.meta.url), [url, room, `${spectators}`]);
  try {
    await once(stands, 'message');
    await host.ask('room:join', { room, token: hostToken });
    await host.ask('turn:play', { room, id: 'start', action: { type: 'start' } });
    const waits: number[] = [];
    const refusals = await times(PLAYERS, (seat) => play(players[seat] as Player, room, seat, waits));
    stands.send('report');
    const [{ connected, bytes }] = (await once(stands, 'message')) as [{ connected: number; bytes: number }];
    const figures = [0.5, 0.99, 1].map((share) => percentile(waits, share).toFixed(1));
    const rate = bytes / Math.max(1, spectators) / (WARM_UP_SECONDS + SECONDS) / 1024;
    return [
      connected,
      waits.length,
      refusals.reduce((sum, count) => sum + count),
      ...figures,
      rate.toFixed(0),
    ];
  } finally {
    stands.kill();
    for (const { socket } of [host, ...players]) socket.close();
  }
}

export async function run(): Promise<void> {
  const rows = [];
  for (const spectators of [0, 500]) rows.push(await withServer(({ url }) => hunt(url, spectators)));
  console.log(`${PLAYERS} players, ${COMMANDS_A_SECOND} commands a second each, for ${SECONDS} s\n`);
  printTable(
    ['Spectators at the end', 'Acks', 'Refused', 'p50 ms', 'p99 ms', 'Worst ms', 'KB/s a spectator'],
    rows,
  );
}
