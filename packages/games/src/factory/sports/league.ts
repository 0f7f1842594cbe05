import type { Random } from '@tiny-robots/engine';
import { sum, until } from '../mechanics/lists.ts';
import { verdict } from '../mechanics/quiz.ts';
import { readChoice, readNumbers, refuse } from '../mechanics/reading.ts';
import { soloGame } from '../mechanics/solo.ts';

export interface Match {
  teams: [string, string];
  goals: [number, number];
}

export interface Standing {
  team: string;
  points: number;
  scored: number;
  conceded: number;
}

export interface LeagueBoard {
  table: Standing[];
  /** The result to record. Null once it is time to name the winner. */
  match: Match | null;
  matchesLeft: number;
  lives: number;
  champion: string | null;
}

const TEAMS = ['Otters', 'Comets', 'Foxes', 'Pandas', 'Rockets', 'Herons', 'Badgers', 'Geckos'];

const pointsFor = (scored: number, conceded: number): number =>
  scored > conceded ? 3 : Number(scored === conceded);
const lead = (one: Standing, other: Standing): number =>
  one.points - other.points || one.scored - one.conceded - (other.scored - other.conceded);
const ranked = (table: readonly Standing[]): [Standing, Standing] =>
  table.toSorted((one, other) => lead(other, one)) as [Standing, Standing];

function recorded(table: readonly Standing[], { teams, goals }: Match): Standing[] {
  return table.map(({ team, points, scored, conceded }) => {
    if (!teams.includes(team)) return { team, points, scored, conceded };
    const [own, other] = team === teams[0] ? goals : [goals[1], goals[0]];
    return { team, points: points + pointsFor(own, other), scored: scored + own, conceded: conceded + other };
  });
}

function totalsAfter(table: readonly Standing[], match: Match): number[] {
  return match.teams.map((name) =>
    sum(recorded(table, match).map(({ team, points }) => (team === name ? points : 0))),
  );
}

function season(teams: readonly string[], random: Random): Match[] {
  const pairs = teams.flatMap((home, at) =>
    teams
      .slice(at + 1)
      .map((away): Match => ({ teams: [home, away], goals: [random.below(5), random.below(5)] })),
  );
  return random.shuffled(pairs);
}

export const league = soloGame({
  id: 'league',
  deal({ level, random }) {
    const teams = random.shuffled(TEAMS).slice(0, level === 0 ? 3 : 4);
    const table = teams.map((team) => ({ team, points: 0, scored: 0, conceded: 0 }));
    // Only on the hard level does it come down to goal difference.
    const matches = until(
      () => season(teams, random),
      (drawn) => {
        const [first, second] = ranked(drawn.reduce(recorded, table));
        return lead(first, second) > 0 && (first.points === second.points) === (level === 2);
      },
    );
    const board: LeagueBoard = {
      table,
      match: matches[0] ?? null,
      matchesLeft: matches.length,
      lives: 3 - level,
      champion: null,
    };
    return { board, key: matches };
  },
  read(text, { table, match }) {
    if (!match)
      return readChoice(
        text,
        table.map(({ team }) => team),
      );
    const help = `Type the new points totals of ${match.teams.join(' and ')}, such as 4 1.`;
    const totals = readNumbers(text, 0, 99, help);
    return totals.length === 2 ? totals.join(' and ') : refuse(help);
  },
  judge(board, given, matches) {
    const { match, table } = board;
    if (!match) {
      const [{ team, points }, second] = ranked(table);
      board.champion = team;
      return verdict(
        given === team,
        `The ${team} win with ${points} points${points === second.points ? ' and the better goal difference' : ''}.`,
        200,
      );
    }
    const totals = totalsAfter(table, match).join(' and ');
    const [home, away] = match.goals;
    const news =
      home === away ? 'A draw gives 1 point each' : `The ${match.teams[home > away ? 0 : 1]} get 3 points`;
    const {
      outcome,
      message,
      points = 0,
    } = verdict(given === totals, `${news}, so the totals are ${totals}.`);
    board.table = recorded(table, match);
    board.match = matches[matches.length - --board.matchesLeft] ?? null;
    return given !== totals && --board.lives === 0
      ? { outcome, message, round: 'lost' }
      : { outcome, message, points };
  },
  guess: ({ table, match }, random) =>
    match ? totalsAfter(table, match).join(' ') : random.pick(table).team,
});
