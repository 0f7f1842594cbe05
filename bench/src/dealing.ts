// Do turns in other rooms stay quick while drafts are being dealt?
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile, printTable } from './figures.ts';
import { Player, timed, times, withServer } from './load.ts';

const DRAFTS = 200;
const DUELS = 50;
const TURN_GAP_MS = 50;

/** Plays classic duels until told to stop, and gives the time that each turn's ack took. */
async function duel(players: readonly [Player, Player], isOver: () => boolean): Promise<number[]> {
  const robot = { energy: 20, shield: 20 };
  const waits = [];
  while (!isOver()) {
    const options = { left: robot, right: robot };
    const { room, code } = await players[0].ask('room:create', { game: 'arena', name: 'Bolt', options });
    await players[1].ask('room:join', { code, name: 'Nova' });
    for (let turn = 0; turn < 21 && !isOver(); turn++) {
      const request = { room, id: `${turn}`, action: { type: 'move', move: 'Guard Tap' } };
      waits.push(await timed(() => players[turn % 2]?.ask('turn:play', request)));
      await sleep(TURN_GAP_MS);
    }
  }
  return waits;
}

export const run = (): Promise<void> =>
  withServer(async ({ url }) => {
    const pairs = Array.from({ length: DUELS }, () => [new Player(url), new Player(url)] as const);
    const dealer = new Player(url);

    async function measure(label: string, meanwhile: () => Promise<unknown>): Promise<(string | number)[]> {
      let isOver = false;
      const duels = Promise.all(pairs.map((pair) => duel(pair, () => isOver)));
      const seconds = (await timed(meanwhile)) / 1000;
      isOver = true;
      const waits = (await duels).flat();
      return [
        label,
        seconds.toFixed(1),
        waits.length,
        ...[0.5, 0.99].map((share) => percentile(waits, share).toFixed(1)),
      ];
    }

    await measure('warm-up', () => sleep(2000));
    const deal = (): Promise<unknown> =>
      dealer.ask('room:create', { game: 'arena', options: { mode: 'draft' } });
    printTable(
      ['Meanwhile', 'Seconds', 'Turns', 'Median ms', 'p99 ms'],
      [
        await measure('nothing', () => sleep(5000)),
        await measure(`${DRAFTS} drafts are dealt`, () => times(DRAFTS, deal)),
      ],
    );
  });
