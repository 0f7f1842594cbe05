// Joins a hunt or versus by its code and plays it to the end, on the client package.
// Usage: npx tsx examples/hunter.ts URL CODE [NAME]
import { Client, Refusal } from '@tiny-robots/client';
import { openCommands, poseAfter, poseOf, targetsOf } from '@tiny-robots/games/dinosaurs/view';
import type { Command, DinosaursTypes, Field } from '@tiny-robots/games/dinosaurs/view';
import { explore, FACINGS, indexOf, movesTo, type Pose } from '@tiny-robots/games/grid/view';
import { setTimeout as pause } from 'node:timers/promises';

/** The first command of a shortest way to an attack. */
function nextCommand(field: Field, start: Pose): Command {
  const ways = explore(
    start,
    (pose) => 4 * indexOf(field, pose) + FACINGS.indexOf(pose.facing),
    (pose) =>
      openCommands(field, pose).map((command): [Command, Pose] => [command, poseAfter(pose, command)]),
  );
  for (const way of ways) if (targetsOf(field, way.place).length > 0) return movesTo(way)[0] ?? 'attack';
  return 'right';
}

async function hunt(client: Client, code: string, name: string): Promise<string> {
  const { room, token, seat, game, legal } = await client.join({ code, name });
  if (game !== 'dinosaurs' || legal === null)
    throw new Refusal('invalid', 'This bot plays a hunt or versus.');
  console.log(`${name} has seat ${seat}.`);
  // The session keeps its snapshot current, and resumes by itself if the connection drops.
  const session = client.open<DinosaursTypes>(room, { token });
  for (;;) {
    const { snapshot, refusal } = await session.state.until(
      (state) => state.refusal ?? state.snapshot?.outcome ?? state.snapshot?.legal?.length,
    );
    if (refusal || !snapshot) throw refusal ?? new Error('The session closed');
    const field = snapshot.view.shared;
    if (snapshot.outcome)
      return `Game over: ${snapshot.outcome.reason}. ${name} scored ${field.scores[seat]}.`;
    try {
      await session.play({
        type: 'command',
        command: nextCommand(field, poseOf(field.robots, seat) as Pose),
      });
    } catch (error) {
      // Another robot got there first, the game ended, or the bot was too quick. Look again in a moment.
      if (!(error instanceof Refusal)) throw error;
      await pause(100);
    }
  }
}

const [url, code, name = `Hunter ${process.pid}`] = process.argv.slice(2);
if (!url || !code) {
  console.error('Usage: npx tsx examples/hunter.ts URL CODE [NAME]');
  process.exit(1);
}
const client = new Client(url);
try {
  console.log(await hunt(client, code, name));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(`Refused: ${error.message}`);
  process.exitCode = 1;
} finally {
  client.close();
}
