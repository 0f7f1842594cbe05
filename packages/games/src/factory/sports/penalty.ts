import type { Context, Game, State } from '@tiny-robots/engine';
import { Refusal } from '@tiny-robots/protocol';
import { prepareRoom } from '../../grid/waiting.ts';
import { heading, input, levelOf, newRun, seatOf, tidy } from '../mechanics/frame.ts';
import { readChoice } from '../mechanics/reading.ts';
import {
  announce,
  contestOptions,
  finishOnPoints,
  MOST_MISSED,
  tableAction,
  tableOptions,
  windClock,
  type TableRules,
} from '../mechanics/table.ts';
import type { Reply } from '../run.ts';

export interface PenaltyBoard {
  /** Seat 0 takes the first, and then they alternate. Sides are as the kicker sees them. */
  kicks: { shot: string; dive: string }[];
  /** By seat: who has chosen for this kick. The choice itself is in `own`. */
  ready: boolean[];
  /** By seat: kicks in a row for which the clock has chosen. */
  missed: number[];
}

type Rules = TableRules<PenaltyBoard, never>;

const SIDES = ['LEFT', 'MIDDLE', 'RIGHT'];
const NICKNAMES: Record<string, string> = {
  L: 'LEFT',
  R: 'RIGHT',
  M: 'MIDDLE',
  C: 'MIDDLE',
  CENTRE: 'MIDDLE',
  CENTER: 'MIDDLE',
};
const KICKS_EACH = 5;
/** Sudden death ends in a draw here. */
const MOST_KICKS = 40;
const HARD_SECONDS = 10;
/** How often a bot follows its habit, which is to go where its rival went on the last kick. */
const HABIT = { easy: 0.9, medium: 0.5, perfect: 0 };

function isDecided([first = 0, second = 0]: number[], taken: number): boolean {
  const each = Math.max(KICKS_EACH, Math.ceil(taken / 2));
  const [firstLeft, secondLeft] = [each - Math.ceil(taken / 2), each - Math.floor(taken / 2)];
  return first > second + secondLeft || second > first + firstLeft || taken === MOST_KICKS;
}

function kick(draft: State<Rules>, seat: number, context: Context<Rules>): Reply {
  const { board, scores } = draft.shared;
  const kicker = board.kicks.length % 2;
  const [shot = '', dive = ''] = [draft.own[kicker], draft.own[1 - kicker]];
  const isGoal = shot !== dive;
  board.kicks.push({ shot, dive });
  board.ready = [false, false];
  draft.own = {};
  if (isGoal) scores[kicker] = (scores[kicker] ?? 0) + 1;
  const absent = [0, 1].filter((of) => board.missed[of] === MOST_MISSED);
  if (absent.length > 0 || isDecided(scores, board.kicks.length)) finishOnPoints(scores, absent, context);
  else draft.turn++;
  windClock(draft, context.now);
  const [kickerName, keeperName] = [kicker, 1 - kicker].map((of) => draft.players[of]?.name);
  const story = `${kickerName} shot ${shot.toLowerCase()} and ${keeperName} went ${dive.toLowerCase()}.`;
  return announce(draft, seat, {
    outcome: isGoal ? 'goal' : 'saved',
    message: `${isGoal ? 'Goal!' : 'Saved!'} ${story}`,
    tone: 'plain',
  });
}

export const penalty: Game<Rules> = {
  ...heading('penalty'),
  options: tableOptions(2),
  action: tableAction,
  contestOptions,
  seating: () => ({ min: 2, max: 2 }),
  start(options) {
    const level = levelOf(options);
    const board: PenaltyBoard = { kicks: [], ready: [false, false], missed: [0, 0] };
    return {
      shared: {
        ...newRun('penalty', level, board, options.turnSeconds ?? (level === 2 ? HARD_SECONDS : null)),
        scores: [0, 0],
      },
    };
  },
  join(draft, _seat, context) {
    const { options } = context.before.ledger;
    if (draft.players.length === 1 && options.players !== 2)
      context.seatBot((['easy', 'medium', 'perfect'] as const)[levelOf(options)]);
  },
  begin(draft, { before, now }) {
    // Against a bot the clock waits for the first kick, as in every game for one.
    if (before.ledger.options.players === 2) windClock(draft, now);
  },
  takesEarly: ({ type }) => type !== 'input',
  play(draft, actor, action, context) {
    if (action.type !== 'input') {
      prepareRoom(actor.host, action, context);
      return { result: {}, audience: 'everyone' };
    }
    const seat = seatOf(actor);
    const { board } = draft.shared;
    if (board.ready[seat]) throw new Refusal('not-your-turn', 'You have chosen. Wait for your rival.');
    const text = tidy(action.text);
    draft.own[seat] = readChoice(NICKNAMES[text] ?? text, SIDES);
    board.ready[seat] = true;
    board.missed[seat] = 0;
    if (board.ready[1 - seat]) return { result: kick(draft, seat, context), audience: 'everyone' };
    const message = `${draft.players[seat]?.name} has chosen.`;
    return {
      result: { outcome: 'chosen', message, status: 'running', score: draft.shared.scores[seat] ?? 0 },
      audience: 'everyone',
    };
  },
  timeout(draft, context) {
    const { ready, missed } = draft.shared.board;
    for (const seat of [0, 1].filter((of) => !ready[of])) {
      draft.own[seat] = context.random.pick(SIDES);
      missed[seat] = (missed[seat] ?? 0) + 1;
    }
    return { type: 'timeout', result: kick(draft, 0, context) };
  },
  legal: ({ shared }, { seat }) => (seat === null || shared.board.ready[seat] ? [] : SIDES.map(input)),
  choose(
    {
      shared: {
        board: { kicks },
      },
    },
    seat,
    level,
    random,
  ) {
    const rivalWent = kicks.at(-1)?.[kicks.length % 2 === seat ? 'shot' : 'dive'];
    return input(rivalWent && random.fraction() < HABIT[level] ? rivalWent : random.pick(SIDES));
  },
  score: ({ shared }, seat) => shared.scores[seat] ?? 0,
};
