// The hunt's spectators, in a process of their own so that they do not delay the players' stopwatch.
import { Player, times } from './load.ts';

const [url = '', room = '', count] = process.argv.slice(2);
let bytes = 0;

const spectators = await times(Number(count), async () => {
  const spectator = new Player(url);
  await spectator.ask('room:watch', { room });
  // Each would parse on a machine of its own. Here they only read.
  const { engine } = spectator.socket.io;
  engine.off('data');
  engine.on('data', (data: string) => (bytes += data.length));
  return spectator;
});

process.on('message', () =>
  process.send?.({ connected: spectators.filter(({ socket }) => socket.connected).length, bytes }),
);
process.on('disconnect', () => process.exit());
process.send?.('ready');
