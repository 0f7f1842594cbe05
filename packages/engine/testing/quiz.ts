import { Refusal } from '@tiny-robots/protocol';
import { z } from 'zod';
import type { Context, Game, State } from '../src/index.ts';
import type { Kit } from './conformance.ts';

export interface QuizTypes {
  options: { players: number; rounds: number; seconds?: number; word?: string; padding?: number };
  action: { type: 'answer'; word: string } | { type: 'start' } | { type: 'crash' };
  result: { word?: string };
  shared: { revealed: { word: string; right: number }[]; padding: string };
  own: { word: string };
  host: { note: string };
  secret: { word: string };
}

export const WORDS = ['zeppelin', 'quagmire', 'xylophone'];

function ask(draft: State<QuizTypes>, context: Context<QuizTypes>): void {
  const { seconds } = context.before.ledger.options;
  if (seconds) draft.deadline = context.now + seconds * 1000;
}

function reveal(draft: State<QuizTypes>, context: Context<QuizTypes>): void {
  const { rounds, padding = 0 } = context.before.ledger.options;
  const word = draft.secret?.word ?? '';
  draft.shared.revealed.push({
    word,
    right: Object.values(draft.own).filter((own) => own?.word === word).length,
  });
  draft.shared.padding = `${draft.turn % 10}`.repeat(padding);
  draft.own = {};
  draft.secret = { word: context.random.pick(WORDS) };
  if (draft.turn++ === rounds) context.finish({ winner: null, reason: 'done' });
  else ask(draft, context);
}

/** A game for tests, with what Arena lacks: every audience, private results, many seats acting at once. */
export const quiz: Game<QuizTypes> = {
  id: 'quiz',
  title: 'Quiz',
  summary: 'Everyone guesses a word at once.',
  family: 'Tests',
  factory: false,
  version: 1,
  options: z.object({
    players: z.int().default(2),
    rounds: z.int().default(3),
    seconds: z.int().optional(),
    word: z.string().optional(),
    padding: z.int().optional(),
  }),
  action: z.discriminatedUnion('type', [
    z.object({ type: z.literal('answer'), word: z.enum(WORDS) }),
    z.object({ type: z.literal('start') }),
    z.object({ type: z.literal('crash') }),
  ]),
  seating: ({ players }) => ({ min: 1, max: players, hostStarts: true }),
  start: ({ word }, random) => ({
    shared: { revealed: [], padding: '' },
    host: { note: 'for the host alone' },
    secret: { word: word ?? random.pick(WORDS) },
  }),
  takesEarly: ({ type }) => type === 'start',
  begin: ask,
  legal: ({ own }, { seat }) =>
    seat === null || own[seat] ? [] : WORDS.map((word) => ({ type: 'answer', word })),
  play(draft, { seat, host }, action, context) {
    if (action.type === 'crash') {
      draft.shared.padding = context.random.pick(WORDS);
      throw new Error('a fault in the rules');
    }
    if (action.type === 'start') {
      if (!host) throw new Refusal('forbidden', 'Only the host starts.');
      context.begin();
      return { result: {}, audience: 'everyone' };
    }
    if (seat === null || draft.own[seat]) throw new Refusal('not-your-turn', 'You have answered.');
    draft.own[seat] = { word: action.word };
    if (Object.keys(draft.own).length === draft.players.length) reveal(draft, context);
    return { result: { word: action.word }, audience: 'author' };
  },
  timeout(draft, context) {
    reveal(draft, context);
    return { type: 'timeout' };
  },
};

export const quizKit: Kit<QuizTypes> = {
  scenarios: [
    { options: { players: 5, seconds: 10 }, players: 5 },
    { options: { word: WORDS[0] }, twin: { word: WORDS[1] }, players: 2 },
  ],
  anyAction: (_view, _viewer, random) =>
    random.pick([{ type: 'start' }, { type: 'answer', word: random.pick([...WORDS, 'other']) }, null]),
  isUnlisted: ({ type }) => type === 'start',
};
