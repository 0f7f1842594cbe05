// What does one player wait for, in every game, over Socket.IO and over HTTP?
import { Random, type Game } from '@tiny-robots/engine';
import { catalogue } from '@tiny-robots/games';
import type { Created, Snapshot } from '@tiny-robots/protocol';
import { percentile, printTable } from './figures.ts';
import { Player, timed, withServer } from './load.ts';

const ROOMS_A_GAME = 15;

interface Interface {
  create(body: { game: string; options: object; name: string }): Promise<Created>;
  play(made: Created, action: unknown): Promise<unknown>;
}

function overSocket(url: string): Interface {
  const player = new Player(url);
  return {
    create: (body) => player.ask('room:create', body),
    play: ({ room }, action) => player.ask('turn:play', { room, id: '1', action }),
  };
}

function overHttp(url: string): Interface {
  async function post(path: string, body: object, token?: string): Promise<Created> {
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    const response = await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as Created;
  }
  return {
    create: (body) => post('/api/rooms', body),
    play: ({ room, token }, action) => post(`/api/rooms/${room}/turns`, { action }, token),
  };
}

/** Median milliseconds to make a room on the hardest level, and to play its first turn. */
async function measure(
  through: Interface,
  game: Game,
): Promise<{ title: string; create: number; play: number }> {
  const [creates, plays] = [[], []] as [number[], number[]];
  for (let count = 0; count < ROOMS_A_GAME; count++) {
    let made = {} as Created;
    const body = { game: game.id, options: { difficulty: 'hard' }, name: 'Bolt' };
    creates.push(await timed(async () => (made = await through.create(body))));
    const action = game.choose?.((made as Snapshot).view, 0, 'easy', new Random(`${count}`));
    plays.push(await timed(() => through.play(made, action)));
  }
  return { title: game.title, create: percentile(creates, 0.5), play: percentile(plays, 0.5) };
}

export const run = (): Promise<void> =>
  withServer(async ({ url }) => {
    const rows = [];
    for (const [name, through] of [
      ['Socket.IO', overSocket(url)],
      ['HTTP', overHttp(url)],
    ] as const) {
      const figures = [];
      for (const game of catalogue.filter(({ factory }) => factory))
        figures.push(await measure(through, game));
      for (const step of ['create', 'play'] as const) {
        const slowest = figures.reduce((worst, each) => (each[step] > worst[step] ? each : worst));
        const median = percentile(
          figures.map((each) => each[step]),
          0.5,
        );
        rows.push([name, step, median.toFixed(1), `${slowest[step].toFixed(1)} (${slowest.title})`]);
      }
    }
    printTable(['Through', 'Request', 'Median game, ms', 'Slowest game, ms'], rows);
  });
