import type { Context, Game, State } from '@tiny-robots/engine';
import { Refusal } from '@tiny-robots/protocol';
import { prepareRoom } from '../../grid/waiting.ts';
import { heading, input, levelOf, newRun, seatOf, tidy, type ByLevel } from '../mechanics/frame.ts';
import { readNumber, refuse } from '../mechanics/reading.ts';
import {
  announce,
  CONTEST_SECONDS,
  contestOptions,
  finishOnPoints,
  MOST_MISSED,
  tableAction,
  tableOptions,
  windClock,
  type TableRules,
} from '../mechanics/table.ts';
import type { Remark } from '../run.ts';

export interface MemoryBoard {
  /** By card: its face while it is turned up or matched, or else null. */
  faces: (string | null)[];
  /** The unmatched cards that are up. Two that differ stay up until the next is turned. */
  turned: number[];
  mover: number;
  /** Null in a game for several. */
  missesLeft: number | null;
  /** By seat: turns in a row that the clock has taken. */
  missed: number[];
}

type Rules = TableRules<MemoryBoard, string[]>;

const FACES = [
  'star',
  'circle',
  'square',
  'triangle',
  'heart',
  'moon',
  'gear',
  'drop',
  'bolt',
  'leaf',
  'key',
  'flag',
];
const PAIRS: ByLevel<number> = [6, 8, 12];
/** A perfect memory never misses as often as there are pairs. */
const MISSES: ByLevel<number> = [14, 14, 16];
const MOST_PLAYERS = 4;

function turnable({ faces, turned }: MemoryBoard): number[] {
  return [...faces.keys()].filter(
    (card) => faces[card] === null || (turned.length === 2 && turned.includes(card)),
  );
}

function turnBack(board: MemoryBoard): void {
  for (const card of board.turned.splice(0)) board.faces[card] = null;
}

function turnUp(draft: State<Rules>, card: number, context: Context<Rules>): Remark {
  const { board, scores } = draft.shared;
  const face = context.before.secret?.[card] as string;
  if (board.turned.length === 2) turnBack(board);
  board.faces[card] = face;
  if (board.turned.push(card) === 1)
    return { outcome: 'turned', message: `Card ${card + 1} is a ${face}.`, tone: 'plain' };
  const first = board.faces[board.turned[0] as number];
  if (first !== face) {
    board.mover = (board.mover + 1) % draft.players.length;
    if (board.missesLeft !== null && --board.missesLeft === 0)
      context.finish({ winner: null, reason: 'lost' });
    return { outcome: 'missed', message: `Card ${card + 1} is a ${face}, not a ${first}.`, tone: 'bad' };
  }
  board.turned = [];
  scores[board.mover] = (scores[board.mover] ?? 0) + 100;
  const isCleared = !board.faces.includes(null);
  if (isCleared && board.missesLeft === null) finishOnPoints(scores, [], context);
  else if (isCleared) {
    scores[0] = (scores[0] ?? 0) + 20 * (board.missesLeft ?? 0);
    context.finish({ winner: 0, reason: 'won' });
  }
  return { outcome: 'matched', message: `A pair! Card ${card + 1} is a ${face} too.`, tone: 'good' };
}

const listed = heading('memory');

export const memory: Game<Rules> = {
  ...listed,
  presets: [
    ...listed.presets,
    {
      title: 'Memory Match: with friends',
      options: { difficulty: 'medium', players: MOST_PLAYERS, turnSeconds: CONTEST_SECONDS },
    },
  ],
  options: tableOptions(MOST_PLAYERS),
  action: tableAction,
  contestOptions,
  seating: ({ players = 1 }) => ({ min: Math.min(players, 2), max: players, hostStarts: players > 2 }),
  start(options, random) {
    const level = levelOf(options);
    const pairs = random.shuffled(FACES).slice(0, PAIRS[level]);
    const secret = random.shuffled([...pairs, ...pairs]);
    const missesLeft = (options.players ?? 1) === 1 ? MISSES[level] : null;
    const board: MemoryBoard = {
      faces: secret.map(() => null),
      turned: [],
      mover: 0,
      missesLeft,
      missed: [],
    };
    return { shared: newRun('memory', level, board, options.turnSeconds ?? null), secret };
  },
  join({ shared }) {
    shared.scores.push(0);
    shared.board.missed.push(0);
  },
  begin(draft, { now }) {
    // Alone, the clock waits for the first card, as in every game for one.
    if (draft.players.length > 1) windClock(draft, now);
  },
  takesEarly: ({ type }) => type !== 'input',
  play(draft, actor, action, context) {
    if (action.type !== 'input') {
      prepareRoom(actor.host, action, context);
      return { result: {}, audience: 'everyone' };
    }
    const seat = seatOf(actor);
    const { board } = context.before.shared;
    if (seat !== board.mover)
      throw new Refusal('not-your-turn', `It is ${draft.players[board.mover]?.name}’s turn.`);
    const card = readNumber(tidy(action.text), 1, board.faces.length) - 1;
    if (!turnable(board).includes(card)) refuse(`Card ${card + 1} is already face up.`);
    const remark = turnUp(draft, card, context);
    draft.shared.board.missed[seat] = 0;
    if (draft.status === 'running') draft.turn++;
    windClock(draft, context.now);
    return { result: announce(draft, seat, remark), audience: 'everyone' };
  },
  timeout(draft, context) {
    const { board, scores } = draft.shared;
    const seat = board.mover;
    turnBack(board);
    board.missed[seat] = (board.missed[seat] ?? 0) + 1;
    board.mover = (seat + 1) % draft.players.length;
    const absent = [...board.missed.keys()].filter((of) => (board.missed[of] ?? 0) >= MOST_MISSED);
    // One who stays away only loses turns while two others are still playing.
    if (absent.length >= Math.max(1, scores.length - 1)) finishOnPoints(scores, absent, context);
    else draft.turn++;
    windClock(draft, context.now);
    const message = `${draft.players[seat]?.name} ran out of time.`;
    return {
      type: 'timeout',
      seat,
      result: announce(draft, seat, { outcome: 'late', message, tone: 'bad' }),
    };
  },
  legal: ({ shared: { board } }, { seat }) =>
    seat === board.mover ? turnable(board).map((card) => input(`${card + 1}`)) : [],
  choose: ({ shared }, _seat, _level, random) => input(`${random.pick(turnable(shared.board)) + 1}`),
  score: ({ shared }, seat) => shared.scores[seat] ?? 0,
};
