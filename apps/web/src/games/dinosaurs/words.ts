import {
  contentOf,
  isFreePlay,
  MISSED_TURNS_TO_LOSE,
  nearestDinosaur,
} from '@tiny-robots/games/dinosaurs/view';
import type { CommandResult, DinosaursTypes, Field, Mode } from '@tiny-robots/games/dinosaurs/view';
import { ahead, cellName, distance, turned, type Pose } from '@tiny-robots/games/grid/view';
import type { RoomEvent, View } from '@tiny-robots/protocol';
import { counted } from '../../kit/counted.ts';
import { duration } from '../grid/words.ts';

type GridView = View<DinosaursTypes>;

export const MODE_NAMES: Record<Mode, string> = {
  sandbox: 'Sandbox',
  quickstart: 'Quickstart',
  hunt: 'Hunt',
  versus: 'Versus',
};
export const THINGS = { edge: 'the edge', dinosaur: 'a dinosaur', robot: 'a robot', free: 'free' };
export const HELP = {
  driving: '↑ ↓ drive · ← → turn · Space attacks · Shift and arrows pan · + − zoom · F follows',
  placing: 'Click a cell, or choose one with the arrows and press Enter · N drives the next robot',
  watching: 'Drag or use the arrows to pan · + − zoom · 0 shows it all · N follows the next robot',
};

const COMPASS = { N: 'north', E: 'east', S: 'south', W: 'west' };
const SIDES = ['ahead', 'to the right', 'behind', 'to the left'];

export function commandOf({ result }: RoomEvent<DinosaursTypes>): CommandResult | null {
  return result && 'command' in result ? result : null;
}

/** Enough to play by ear: the pose, what it touches, and the way to the nearest dinosaur. */
export function surroundings(field: Field, pose: Pose): string {
  const touching = SIDES.flatMap((side, quarters) => {
    const content = contentOf(field, ahead(pose, turned(pose.facing, quarters)));
    return content === 'free' ? [] : `${THINGS[content]} ${side}`;
  });
  const sentences = [`at ${cellName(pose)}, facing ${COMPASS[pose.facing]}.`];
  if (touching.length > 0) sentences.push(`Touching: ${touching.join(', ')}.`);
  const prey = nearestDinosaur(field, pose);
  if (prey && distance(prey, pose) > 1) {
    const legs = SIDES.flatMap((side, quarters) => {
      const unit = ahead({ row: 0, col: 0 }, turned(pose.facing, quarters));
      const steps = unit.row * (prey.row - pose.row) + unit.col * (prey.col - pose.col);
      return steps > 0 ? `${steps} ${side}` : [];
    });
    sentences.push(`Nearest dinosaur: ${legs.join(', ')}.`);
  }
  return sentences.join(' ');
}

export function narrate(event: RoomEvent<DinosaursTypes>, { players, shared }: GridView): string | null {
  const { type, seat, result } = event;
  const name = seat === undefined ? 'The host' : players[seat]?.name;
  if (type === 'join') return `${name} joins.`;
  if (type === 'timeout') return seat === undefined ? 'Time is up.' : `${name} misses a turn.`;
  if (result && 'placed' in result) return `${name} places a ${result.placed} on ${cellName(result)}.`;
  const done = commandOf(event);
  if (!done) return null;
  const who = isFreePlay(shared) ? `Robot ${done.robot}` : name;
  if (done.destroyed.length > 0)
    return `${who} zaps ${counted(done.destroyed.length, 'dinosaur')}. ${done.dinosaursLeft} left.`;
  // A crowd's every step would bury the hits.
  if (shared.mode === 'hunt') return null;
  if (done.command === 'attack') return `${who} attacks thin air.`;
  if (done.command === 'left' || done.command === 'right')
    return `${who} turns to face ${COMPASS[done.facing]}.`;
  return `${who} moves to ${cellName(done)}.`;
}

export function settings({ shared: { mode, rows, cols, seconds, versus } }: GridView): string[] {
  const clock = seconds === null ? [] : [versus ? `${seconds} s a turn` : duration(seconds)];
  return [
    MODE_NAMES[mode],
    `${rows}×${cols}`,
    ...(versus ? [counted(versus.turns / 2, 'round')] : []),
    ...clock,
  ];
}

export function ending({ outcome, players, shared: { scores, dinosaursLeft, versus } }: GridView): string {
  const loser = players[1 - (outcome?.winner ?? 0)]?.name;
  const best = Math.max(...scores);
  const leaders = players.filter((_player, seat) => scores[seat] === best).map(({ name }) => name);
  if (outcome?.reason === 'cancelled') return 'It was cancelled before it began.';
  if (outcome?.reason === 'resignation') return `${loser} resigned.`;
  if (outcome?.reason === 'timeout') return `${loser} missed ${MISSED_TURNS_TO_LOSE} turns in a row.`;
  if (versus) return `${best} to ${Math.min(...scores)}, with ${counted(dinosaursLeft, 'dinosaur')} left.`;
  const total = scores.reduce((sum, score) => sum + score, 0);
  const top = best > 0 && leaders.length <= 3 ? ` Top score: ${leaders.join(' and ')}, with ${best}.` : '';
  return `The team zapped ${total} of ${counted(total + dinosaursLeft, 'dinosaur')}.${top}`;
}
