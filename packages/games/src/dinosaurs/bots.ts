import type { Random } from '@tiny-robots/engine';
import type { BotLevel } from '@tiny-robots/protocol';
import { distance, indexOf, type Pose } from '../grid/cells.ts';
import { explore, movesTo, type Reached } from '../grid/search.ts';
import { contentOf, isStep, nearestDinosaur, openCommands, poseAfter, poseOf } from './view.ts';
import { targetsOf, type Command, type DinosaursAction, type Field } from './view.ts';

/** How often a bot does something at random, and how many steps past the nearest prey it looks for better. */
const MANNERS: Record<BotLevel, { slips: number; foresight: number }> = {
  easy: { slips: 0.4, foresight: 0 },
  medium: { slips: 0.12, foresight: 0 },
  perfect: { slips: 0, foresight: 4 },
};
const POSES_SEARCHED = 1000;

export function chooseAction(field: Field, seat: number, level: BotLevel, random: Random): DinosaursAction {
  const robot = seat % field.robotCount;
  const pose = poseOf(field.robots, robot);
  if (!pose) return { type: 'place-robot' };
  const { slips, foresight } = MANNERS[level];
  const planned = random.fraction() < slips ? undefined : plan(field, pose, foresight, random);
  return { type: 'command', robot, command: planned ?? random.pick(openCommands(field, pose)) };
}

function plan(field: Field, start: Pose, foresight: number, random: Random): Command | undefined {
  if (targetsOf(field, start).length > 0) return 'attack';
  let best: { reached: Reached<Pose, Command>; worth: number } | undefined;
  let horizon = Infinity;
  const seen: Reached<Pose, Command>[] = [];
  for (const reached of posesFrom(field, start, random)) {
    if (reached.steps > horizon || seen.push(reached) > POSES_SEARCHED) break;
    const worth = targetsOf(field, reached.place).length / (reached.steps + 1);
    if (worth <= (best?.worth ?? 0)) continue;
    best = { reached, worth };
    horizon = Math.min(horizon, reached.steps + foresight);
  }
  if (best) return movesTo(best.reached)[0];

  const prey = nearestDinosaur(field, start);
  const closer = prey && seen.find(({ place }) => distance(place, prey) < distance(start, prey) - 1);
  return closer && movesTo(closer)[0];
}

function posesFrom(field: Field, start: Pose, random: Random): Generator<Reached<Pose, Command>> {
  // In a random order, so that no side of the board is favoured.
  const commands = random.shuffled<Command>(['forward', 'backward', 'left', 'right']);
  return explore(
    start,
    // A robot reverses as fast as it advances, so only the axis of its facing matters.
    (pose) => 2 * indexOf(field, pose) + Number(pose.facing === 'N' || pose.facing === 'S'),
    (pose) =>
      commands
        .map((command): [Command, Pose] => [command, poseAfter(pose, command)])
        .filter(([command, next]) => !isStep(command) || contentOf(field, next) === 'free'),
  );
}
