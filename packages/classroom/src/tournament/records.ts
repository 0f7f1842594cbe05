import { winnerOf, type Standing, type Tournament } from './types.ts';

/** What one entrant has done so far. */
export interface PlayerRecord {
  points: number;
  byes: number;
  /** Games on the left, less games on the right. */
  lean: number;
  lastSide: 'left' | 'right' | null;
  /** Each opponent, with the points taken from them. */
  met: { opponent: number; points: number }[];
}

/** A win, a bye and a walkover are each a point, and a draw is half. */
export function recordsOf({ entrants, rounds }: Tournament): (entrant: number) => PlayerRecord {
  const records = entrants.map((): PlayerRecord => ({
    points: 0,
    byes: 0,
    lean: 0,
    lastSide: null,
    met: [],
  }));
  for (const pairing of rounds.flat()) {
    for (const side of ['left', 'right'] as const) {
      const record = records[pairing[side] ?? -1];
      const opponent = pairing[side === 'left' ? 'right' : 'left'];
      if (!record) continue;
      const points = pairing.result === side ? 1 : pairing.result === 'draw' ? 0.5 : 0;
      record.points += points;
      if (opponent === null) record.byes++;
      else {
        record.met.push({ opponent, points });
        record.lean += side === 'left' ? 1 : -1;
        record.lastSide = side;
      }
    }
  }
  return (entrant) => records[entrant] as PlayerRecord;
}

/** Best first. */
export function standingsOf(tournament: Tournament): Standing[] {
  const { format, entrants, rounds } = tournament;
  const recordOf = recordsOf(tournament);
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const rows = entrants.map((_entrant, entrant): Standing => {
    const { points, met } = recordOf(entrant);
    if (format === 'knockout') {
      const roundsWon = rounds.filter((round) =>
        round.some((pairing) => winnerOf(pairing) === entrant),
      ).length;
      return { entrant, rank: 0, points: roundsWon, tiebreaks: [] };
    }
    const faced = sum(met.map(({ opponent }) => recordOf(opponent).points));
    const beaten = sum(met.map((game) => game.points * recordOf(game.opponent).points));
    return { entrant, rank: 0, points, tiebreaks: format === 'swiss' ? [faced, beaten] : [beaten] };
  });
  return ranked(rows, ({ points, tiebreaks }) => [points, ...tiebreaks]);
}

/** Sorts rows by their merits, the highest first, and numbers them. Equal rows share a rank. */
export function ranked<Row extends object>(
  rows: readonly Row[],
  meritsOf: (row: Row) => number[],
): (Row & { rank: number })[] {
  const compare = (first: number[], second: number[]): number =>
    first.map((merit, index) => (second[index] ?? 0) - merit).find((difference) => difference !== 0) ?? 0;
  const sorted = rows
    .map((row) => ({ row, merits: meritsOf(row) }))
    .sort((a, b) => compare(a.merits, b.merits));
  let rank = 0;
  return sorted.map(({ row, merits }, index) => {
    const above = sorted[index - 1];
    if (!above || compare(above.merits, merits) !== 0) rank = index + 1;
    return { ...row, rank };
  });
}
