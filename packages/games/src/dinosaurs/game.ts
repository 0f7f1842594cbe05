import type { Context, Game, State, Viewer } from '@tiny-robots/engine';
import { Refusal } from '@tiny-robots/protocol';
import { prepareRoom } from '../grid/waiting.ts';
import { chooseAction } from './bots.ts';
import { obey, placeDinosaur, placeRobot } from './pieces.ts';
import { dinosaursAction, dinosaursOptions, type DinosaursRules } from './schemas.ts';
import { contestOptions, newField, seatingOf, sizeOf } from './setup.ts';
import { endTurn, missTurn, startClock } from './versus.ts';
import { isFreePlay, openCommands, poseOf, seatToMove } from './view.ts';
import type { DinosaursAction, DinosaursResult } from './view.ts';

type Draft = State<DinosaursRules>;
type GridContext = Context<DinosaursRules>;
type Action<Type> = DinosaursAction & { type: Type };

const CELLS_SET_UP_AT_ONCE = 40_000;

export const dinosaurs: Game<DinosaursRules> = {
  id: 'dinosaurs',
  title: 'Robots vs Dinosaurs',
  summary: 'Drive robots around a grid and clear it of dinosaurs: freely, as a team or against a rival.',
  family: 'Grid games',
  factory: false,
  version: 1,
  options: dinosaursOptions,
  action: dinosaursAction,
  presets: [
    { title: 'Dinosaur hunt', options: { mode: 'hunt', rows: 40, cols: 60, dinosaurs: 600 } },
    { title: 'Dinosaurs: versus', options: { mode: 'versus', rows: 9, cols: 9, turns: 30, turnSeconds: 15 } },
    { title: 'Dinosaurs: sandbox', options: { mode: 'quickstart', rows: 12, cols: 12, dinosaurs: 10 } },
  ],
  rematch: true,

  seating: seatingOf,
  contestOptions,
  lasting: (options, seconds) => (options.mode === 'hunt' ? { ...options, seconds } : options),
  start: (options, random) => ({ shared: newField(options, random) }),
  startsSlowly(options) {
    const { rows, cols } = sizeOf(options);
    return rows * cols > CELLS_SET_UP_AT_ONCE;
  },

  join(draft, seat, context) {
    const field = draft.shared;
    field.scores.push(0);
    if (field.mode === 'hunt' && seat >= field.robotCount) placeRobot(field, field, {}, context.random);
    const { opponent } = context.before.ledger.options;
    if (opponent && draft.players.length === 1) context.seatBot(opponent);
  },
  begin: startClock,
  // Which actions may come early depends on the mode, so `act` decides.
  takesEarly: () => true,
  play: (draft, actor, action, context) => ({
    result: act(draft, actor, action, context),
    audience: 'everyone',
  }),
  timeout(draft, context) {
    const { versus } = draft.shared;
    if (versus) return missTurn(draft, versus.missed, context);
    context.finish({ winner: null, reason: 'time' });
    return { type: 'timeout' };
  },

  legal({ shared: field, turn }, { seat }) {
    if (isFreePlay(field)) return null;
    if (seat === null || (field.versus && seat !== seatToMove(turn))) return [];
    const pose = poseOf(field.robots, seat);
    return pose
      ? openCommands(field, pose).map((command) => ({ type: 'command', robot: seat, command }))
      : [];
  },
  choose: ({ shared }, seat, level, random) => chooseAction(shared, seat, level, random),
  score: ({ shared }, seat) => shared.scores[seat] ?? 0,
};

function act(draft: Draft, actor: Viewer, action: DinosaursAction, context: GridContext): DinosaursResult {
  const { shared: field, status } = context.before;
  if (action.type === 'start' || action.type === 'cancel' || action.type === 'add-bot') {
    if (action.type === 'add-bot' && isFreePlay(field))
      throw new Refusal('invalid', 'Bots join a hunt or versus.');
    prepareRoom(actor.host || field.mode === 'versus', action, context);
    return {};
  }
  if (isFreePlay(field)) context.begin();
  else if (status === 'waiting') throw new Refusal('not-started', 'The game has not started yet.');
  if (action.type === 'command') return command(draft, actor, action, context);
  if (action.type === 'place-robot' || action.type === 'place-dinosaur') {
    if (!isFreePlay(field)) throw new Refusal('forbidden', 'Pieces are placed only in a sandbox.');
    const place = action.type === 'place-robot' ? placeRobot : placeDinosaur;
    return place(draft.shared, field, action, context.random);
  }
  if (!field.versus || actor.seat === null) throw new Refusal('forbidden', 'Only a versus player resigns.');
  context.finish({ winner: 1 - actor.seat, reason: 'resignation' });
  return {};
}

function command(
  draft: Draft,
  { seat }: Viewer,
  action: Action<'command'>,
  context: GridContext,
): DinosaursResult {
  const { shared: field, turn, players } = context.before;
  const robot = action.robot ?? (isFreePlay(field) ? null : seat);
  if (robot === null) throw new Refusal('invalid', 'action.robot: Say which robot, by its id.');
  if (!isFreePlay(field) && robot !== seat && poseOf(field.robots, robot)) {
    const yours = seat === null ? 'Take a seat to get one.' : `Yours is robot ${seat}.`;
    throw new Refusal('forbidden', `Each player commands only their own robot. ${yours}`);
  }
  if (field.versus && robot === seat && seat !== seatToMove(turn)) {
    throw new Refusal('not-your-turn', `It is ${players[seatToMove(turn)]?.name}’s turn.`);
  }
  const result = obey(draft.shared, field, robot, action.command);
  if (seat !== null && result.destroyed.length > 0) {
    draft.shared.scores[seat] = (field.scores[seat] ?? 0) + result.destroyed.length;
  }
  if (field.versus && draft.shared.versus) {
    draft.shared.versus.missed[robot] = 0;
    endTurn(draft, context);
  } else if (field.mode === 'hunt' && result.dinosaursLeft === 0) {
    context.finish({ winner: null, reason: 'cleared' });
  }
  return result;
}
