// Who wins drafts? Every game goes through the engine and the bots that the server uses.
import { legalFor, openRoom, playAction, Random, viewOf } from '@tiny-robots/engine';
import { arena } from '@tiny-robots/games';
import type { Board } from '@tiny-robots/games/arena/view';
import type { BotLevel } from '@tiny-robots/protocol';
import { percentile, printTable } from './figures.ts';

type Strength = BotLevel | 'random';
type Draft = Parameters<typeof arena.play>[0];

const DRAFTS = 2000;
const DEALS_EXAMINED = 200;
const GAMES_A_DEAL = 400;

const PAIRINGS: [Strength, Strength][] = [
  ['random', 'random'],
  ['medium', 'medium'],
  ['perfect', 'perfect'],
  ['perfect', 'random'],
  ['perfect', 'medium'],
  ['medium', 'easy'],
  ['easy', 'random'],
];

function deal(seed: string): Draft {
  const newcomers = ['Bolt', 'Nova'].map((name) => ({ name, key: null }));
  return openRoom(arena, { options: { mode: 'draft' }, seed, hostKey: null, listed: false, newcomers }, 0)
    .state;
}

function winner(start: Draft, strengths: readonly Strength[], random: Random): number | null | undefined {
  let state = start;
  while (state.status === 'running') {
    const seat = state.shared.toMove;
    const viewer = { seat, host: false };
    const strength = strengths[seat] ?? 'random';
    const action =
      strength === 'random'
        ? random.pick(legalFor(arena, state, viewer) ?? [])
        : arena.choose?.(viewOf(state, viewer), seat, strength, random);
    state = playAction(arena, state, viewer, { action }, { now: 0 }).state;
  }
  return state.outcome?.winner;
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Names are left out, since they change nothing in play. */
function numbersOf({ sides, moves }: Board): string {
  return JSON.stringify([sides, moves.map(({ energyCost, impact }) => [energyCost, impact])]);
}

export function run(): void {
  const random = new Random('players');
  const began = performance.now();
  const drafts = Array.from({ length: DRAFTS }, (_, index) => deal(`fairness ${index}`));
  const msADeal = (performance.now() - began) / DRAFTS;
  const shareOf = (seat: number, games: Draft[], strengths: Strength[]): number =>
    games.filter((draft) => winner(draft, strengths, random) === seat).length / games.length;

  printTable(
    ['Player', 'Opponent', 'Wins from seat 0', 'Wins from seat 1'],
    PAIRINGS.map(([player, opponent]) => {
      const fromLeft = shareOf(0, drafts, [player, opponent]);
      const fromRight = player === opponent ? 1 - fromLeft : shareOf(1, drafts, [opponent, player]);
      return [player, opponent, percent(fromLeft), percent(fromRight)];
    }),
  );

  const shares = drafts
    .slice(0, DEALS_EXAMINED)
    .map((draft) => shareOf(0, Array<Draft>(GAMES_A_DEAL).fill(draft), ['medium', 'medium']));
  printTable(
    ['Deals', 'Figure'],
    [
      [
        `Different deals among ${DRAFTS}, names aside`,
        new Set(drafts.map(({ shared }) => numbersOf(shared))).size,
      ],
      [
        `Seat 0's share between medium bots, least and most of ${DEALS_EXAMINED} deals at ${GAMES_A_DEAL} games each`,
        `${percent(percentile(shares, 0))} to ${percent(percentile(shares, 1))}`,
      ],
      ['Time to find one deal', `${msADeal.toFixed(0)} ms`],
    ],
  );
}
