import { foldName, plain, type Context, type Game, type State } from '@tiny-robots/engine';
import { LIMITS, Refusal } from '@tiny-robots/protocol';
import type { z } from 'zod';
import { requireHost } from '../lesson/controls.ts';
import { topFive } from '../lesson/leaders.ts';
import { ranked } from '../tournament/records.ts';
import { roundAction, roundOptions } from './schemas.ts';
import type { Answer, Question, RoundTypes } from './types.ts';

export interface RoundRules extends RoundTypes {
  options: z.infer<typeof roundOptions>;
  /** By seat, what the answer is worth if it proves right. The questions stay in the room's options. */
  secret: { stakes: Partial<Record<number, number>> };
}

type Draft = State<RoundRules>;
type RoundContext = Context<RoundRules>;

const SPEED_POINTS = { least: 500, most: 1000 };
/** Speed needs a clock, so a question without a limit gets this one. */
const SPEED_SECONDS = 30;

export const questionRound: Game<RoundRules> = {
  id: 'questions',
  title: 'Question round',
  summary: 'A teacher asks their own questions one at a time, and the class sees how it answered.',
  family: 'Classroom',
  factory: false,
  version: 1,
  options: roundOptions,
  action: roundAction,
  presets: [],
  isLedByHost: true,

  seating: () => ({ min: 1, max: LIMITS.studentsInClass }),
  start: ({ title, scoring, questions }) => ({
    shared: {
      title,
      scoring,
      count: questions.length,
      number: 0,
      question: null,
      answered: 0,
      reveal: null,
      leaders: [],
    },
    host: { answers: {} },
    secret: { stakes: {} },
  }),
  join: (draft, seat) => void (draft.own[seat] = { score: 0, answer: null, gained: null }),
  play(draft, actor, action, context) {
    if (action.type === 'answer') answer(draft, actor.seat, action.choice, context);
    else if (action.type === 'input') answer(draft, actor.seat, action.text, context);
    else {
      requireHost(actor);
      if (isOpen(draft.shared) !== (action.type === 'reveal')) {
        throw new Refusal(
          'stale',
          isOpen(draft.shared) ? 'Close this question first.' : 'No question is open.',
        );
      }
      (action.type === 'next' ? askNext : reveal)(draft, context);
    }
    return { result: null, audience: 'author' };
  },
  timeout(draft, context) {
    reveal(draft, context);
    return { type: 'timeout' };
  },

  legal({ shared, own }, { seat, host }) {
    const leads = host ? [{ type: isOpen(shared) ? 'reveal' : 'next' } as const] : [];
    if (!isOpen(shared) || seat === null || own[seat]?.answer !== null) return leads;
    const choices = shared.question?.choices ?? [];
    return choices.length === 0
      ? null
      : [...choices.map((_text, choice) => ({ type: 'answer', choice }) as const), ...leads];
  },
  choose({ shared: { question } }, _seat, _level, random) {
    const choices = question?.choices.length ?? 0;
    return choices > 0 ? { type: 'answer', choice: random.below(choices) } : { type: 'input', text: 'beep' };
  },
  score: ({ own }, seat) => own[seat]?.score ?? 0,
};

function isOpen({ question, reveal }: RoundTypes['shared']): boolean {
  return question !== null && reveal === null;
}

function askNext(draft: Draft, context: RoundContext): void {
  const { shared, ledger, own } = context.before;
  const next = ledger.options.questions[shared.number];
  if (!next) {
    const [first, second] = standings(draft);
    return context.finish({
      winner: first?.score && second?.rank !== 1 ? first.seat : null,
      reason: 'answered',
    });
  }
  const seconds = next.seconds ?? (shared.scoring === 'speed' ? SPEED_SECONDS : null);
  const question = { text: next.text, choices: next.choices, seconds };
  Object.assign(draft.shared, { number: shared.number + 1, question, answered: 0, reveal: null });
  draft.turn++;
  draft.deadline = seconds === null ? null : context.now + seconds * 1000;
  draft.host = { answers: {} };
  draft.secret = { stakes: {} };
  for (const seat of Object.keys(own))
    Object.assign(draft.own[Number(seat)] ?? {}, { answer: null, gained: null });
}

function answer(draft: Draft, seat: number | null, given: Answer, context: RoundContext): void {
  const { shared, own, deadline, players } = context.before;
  const answerer = seat === null ? undefined : draft.own[seat];
  if (seat === null || !answerer) throw new Refusal('forbidden', 'Take a seat to answer.');
  if (!isOpen(shared)) throw new Refusal('stale', 'No question is open.');
  if (answerer.answer !== null) throw new Refusal('not-your-turn', 'You have answered this question.');
  const { choices = [], seconds = null } = shared.question ?? {};
  if (typeof given === 'string' ? choices.length > 0 : given >= choices.length) {
    throw new Refusal(
      'invalid',
      choices.length > 0 ? `Choose from 0 to ${choices.length - 1}.` : 'Type your answer.',
    );
  }

  const timeLeft = deadline === null || seconds === null ? 0 : (deadline - context.now) / (seconds * 1000);
  const { least, most } = SPEED_POINTS;
  const stake =
    shared.scoring === 'plain' ? 1 : Math.round(least + (most - least) * Math.min(1, Math.max(0, timeLeft)));
  answerer.answer = given;
  Object.assign(draft.host?.answers ?? {}, { [seat]: given });
  Object.assign(draft.secret?.stakes ?? {}, { [seat]: stake });
  draft.shared.answered++;
  // With a clock, nobody waits for one who has dropped; without one, the teacher decides about them.
  const isAwaited = (other: number): boolean =>
    other !== seat &&
    own[other]?.answer === null &&
    (seconds === null || context.awayFor(other) < seconds * 1000);
  if (!players.some((_player, other) => isAwaited(other))) reveal(draft, context);
}

function isRight({ correct, accepted }: Question, given: Answer): boolean {
  return typeof given === 'number'
    ? correct.includes(given)
    : accepted.map(foldName).includes(foldName(given));
}

/** Scores change only here, so that none gives an answer away while others are still thinking. */
function reveal(draft: Draft, context: RoundContext): void {
  const { shared, ledger } = context.before;
  const question = ledger.options.questions[shared.number - 1] as Question;
  const { choices, correct, accepted, explanation } = question;
  const stakes = plain(draft.secret?.stakes ?? {});
  const spread = Array<number>(choices.length || 2).fill(0);
  for (const [seat, answerer] of Object.entries(draft.own)) {
    if (!answerer) continue;
    const given = answerer.answer;
    const wasRight = given !== null && isRight(question, given);
    answerer.gained = wasRight ? (stakes[Number(seat)] ?? 0) : 0;
    answerer.score += answerer.gained;
    const bar = typeof given === 'number' ? given : Number(!wasRight);
    if (given !== null) spread[bar] = (spread[bar] ?? 0) + 1;
  }
  draft.deadline = null;
  draft.shared.reveal = { correct, accepted, explanation, spread };
  draft.shared.leaders = topFive(standings(draft));
}

function standings({ players, own }: Draft): { seat: number; name: string; score: number; rank: number }[] {
  const scores = plain(own);
  const rows = plain(players).map(({ name }, seat) => ({ seat, name, score: scores[seat]?.score ?? 0 }));
  return ranked(rows, ({ score }) => [score]);
}
