import { Random } from '@tiny-robots/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { standingsOf } from './records.ts';
import { correct, drawRound, enterLate, newTournament, withdraw } from './rounds.ts';
import { winnerOf } from './types.ts';

const entrant = (index) => ({ name: `E${index}`, seats: [index], out: null });
const field = (count) => Array.from({ length: count }, (_, index) => entrant(index));
const games = (rounds) => rounds.flat().filter(({ left, right }) => left !== null && right !== null);
const pairKey = ({ left, right }) => [left, right].sort().join();
const active = ({ entrants }) => entrants.flatMap(({ out }, index) => (out ? [] : index));
const byesOf = (rounds, who) =>
  rounds.flat().filter(({ left, right }) => left === who && right === null).length;
const leanOf = (rounds, who) =>
  games(rounds).reduce((sum, { left, right }) => sum + (left === who) - (right === who), 0);

/** Plays a tournament out, showing each round to `check` before it is added. */
function playOut({ format, count, rounds, churn, seed }, check = () => {}) {
  const random = new Random(seed);
  const tournament = newTournament(format, field(count), rounds);
  const results =
    format === 'knockout'
      ? ['left', 'right', 'left', 'right', 'neither']
      : ['left', 'right', 'draw', 'neither'];
  for (let round; (round = drawRound(tournament));) {
    check(tournament, round);
    expect(tournament.rounds.push(round)).toBeLessThanOrEqual(tournament.plannedRounds);
    while (random.fraction() < churn) {
      if (random.below(2)) withdraw(tournament, random.below(tournament.entrants.length));
      else enterLate(tournament, entrant(tournament.entrants.length));
    }
    for (const pairing of round) pairing.result ??= random.pick(results);
  }
  return tournament;
}

const anyRun = (format, churn = fc.constantFrom(0, 0.3, 0.8)) =>
  fc.record({
    format: fc.constant(format),
    count: fc.oneof(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 2, max: 64 })),
    rounds: fc.option(fc.integer({ min: 1, max: 12 }), { nil: undefined }),
    churn,
    seed: fc.string(),
  });

/** By exhaustion: can these entrants all meet someone new, with a bye only for one who may have it? */
function canAvoidRepeats([first, ...rest], met, mayRest) {
  if (first === undefined) return true;
  if (rest.length % 2 === 0 && mayRest(first) && canAvoidRepeats(rest, met, mayRest)) return true;
  const without = (other) => rest.filter((each) => each !== other);
  return rest.some(
    (other) =>
      !met.has(pairKey({ left: first, right: other })) && canAvoidRepeats(without(other), met, mayRest),
  );
}

describe.each(['swiss', 'knockout', 'round-robin'])('%s', (format) => {
  test('always ends, seats nobody twice in a round, and ranks everyone', () => {
    fc.assert(
      fc.property(anyRun(format), (run) => {
        const tournament = playOut(run, (before, round) => {
          const seated = round.flatMap(({ left, right }) => [left, right]).filter((side) => side !== null);
          expect(new Set(seated).size).toBe(seated.length);
          if (format !== 'knockout') expect(seated).toEqual(expect.arrayContaining(active(before)));
          const toPlay = round
            .filter(({ result }) => result === null)
            .flatMap(({ left, right }) => [left, right]);
          expect(active(before)).toEqual(expect.arrayContaining(toPlay));
        });
        const table = standingsOf(tournament);
        expect(table).toHaveLength(tournament.entrants.length);
        expect(table.map(({ points }) => points)).toEqual(
          table.map(({ points }) => points).sort((a, b) => b - a),
        );
      }),
    );
  });

  test('ends when everyone withdraws', () => {
    const tournament = newTournament(format, field(6));
    tournament.rounds.push(drawRound(tournament));
    tournament.entrants.forEach((_entrant, place) => withdraw(tournament, place));
    for (let round; (round = drawRound(tournament));) tournament.rounds.push(round);
    expect(tournament.rounds.flat().filter(({ result }) => result === null)).toEqual([]);
  });
});

test.each(['swiss', 'round-robin'])('%s: nobody has a second bye before all have had one', (format) => {
  fc.assert(
    fc.property(anyRun(format), (run) => {
      playOut(run, (before, round) => {
        const byes = round.filter(({ right }) => right === null);
        expect(byes.length).toBeLessThanOrEqual(1);
        const fewest = Math.min(...active(before).map((who) => byesOf(before.rounds, who)));
        for (const { left, result } of byes)
          if (result === 'left') expect(byesOf(before.rounds, left)).toBe(fewest);
      });
    }),
  );
});

test('swiss repeats a pairing only when nothing else is left, and then goes on', () => {
  fc.assert(
    fc.property(anyRun('swiss'), (run) => {
      const tournament = playOut(run, (before, round) => {
        const met = new Set(games(before.rounds).map(pairKey));
        if (!games([round]).some((pairing) => met.has(pairKey(pairing)))) return;
        const fewest = Math.min(...active(before).map((who) => byesOf(before.rounds, who)));
        expect(canAvoidRepeats(active(before), met, (who) => byesOf(before.rounds, who) === fewest)).toBe(
          false,
        );
      });
      expect(tournament.rounds.length === tournament.plannedRounds || active(tournament).length < 2).toBe(
        true,
      );
    }),
    { numRuns: 300 },
  );
});

test.each(['swiss', 'knockout'])('%s gives the left side to whoever has had it less', (format) => {
  fc.assert(
    fc.property(anyRun(format), (run) => {
      playOut(run, ({ rounds }, round) => {
        expect(
          games([round]).filter(({ left, right }) => leanOf(rounds, left) > leanOf(rounds, right)),
        ).toEqual([]);
      });
    }),
  );
});

test('in a swiss of the usual length nobody is on one side more than twice beyond the other', () => {
  fc.assert(
    fc.property(anyRun('swiss'), (run) => {
      const { rounds, entrants } = playOut({ ...run, rounds: undefined });
      expect(Math.max(...entrants.map((_entrant, who) => Math.abs(leanOf(rounds, who))))).toBeLessThanOrEqual(
        2,
      );
    }),
  );
});

test('swiss pairs winners with winners', () => {
  const tournament = newTournament('swiss', field(16));
  tournament.rounds.push(drawRound(tournament).map((pairing) => ({ ...pairing, result: 'left' })));
  const winners = tournament.rounds[0].map(winnerOf);
  expect(
    drawRound(tournament).filter(({ left, right }) => winners.includes(left) !== winners.includes(right)),
  ).toEqual([]);
});

test.each(Array.from({ length: 63 }, (_, index) => index + 2))(
  'a round robin of %i has each pair once, on even sides',
  (count) => {
    const { rounds } = playOut({ format: 'round-robin', count, churn: 0, seed: 'any' });
    expect(new Set(games(rounds).map(pairKey)).size).toBe((count * (count - 1)) / 2);
    expect(games(rounds)).toHaveLength((count * (count - 1)) / 2);
    expect(
      Math.max(...field(count).map((_entrant, who) => Math.abs(leanOf(rounds, who)))),
    ).toBeLessThanOrEqual(1);
  },
);

test('a round robin never repeats a pairing, whoever comes and goes', () => {
  fc.assert(
    fc.property(anyRun('round-robin'), (run) => {
      const played = games(playOut(run).rounds).map(pairKey);
      expect(new Set(played).size).toBe(played.length);
    }),
  );
});

test('a knockout has its byes in the first round, and only winners go on to one final', () => {
  fc.assert(
    fc.property(anyRun('knockout'), (run) => {
      const { rounds } = playOut(run, ({ rounds: earlier }, round) => {
        const seated = round.flatMap(({ left, right }) => [left, right]).filter((side) => side !== null);
        const due =
          earlier
            .at(-1)
            ?.map(winnerOf)
            .filter((side) => side !== null) ?? field(run.count).map((_entrant, who) => who);
        expect(seated.sort()).toEqual(due.sort());
        if (earlier.length === 0) expect(round.filter(({ left }) => left === null)).toEqual([]);
      });
      expect(rounds.at(-1)).toHaveLength(1);
    }),
  );
});

test('standings break ties by the opponents met, and share a rank that nothing breaks', () => {
  const round = (...pairs) => pairs.map(([left, right, result]) => ({ left, right, result }));
  const rounds = [
    round([0, 1, 'left'], [2, 3, 'left'], [4, 5, 'draw']),
    round([0, 2, 'left'], [1, 4, 'left'], [3, 5, 'neither']),
  ];
  expect(
    standingsOf({ format: 'swiss', entrants: field(6), rounds }).map((row) => Object.values(row).flat()),
  ).toEqual([
    [0, 1, 2, 2, 2],
    [1, 2, 1, 2.5, 0.5],
    [2, 3, 1, 2, 0],
    [4, 4, 0.5, 1.5, 0.25],
    [5, 5, 0.5, 0.5, 0.25],
    [3, 6, 0, 1.5, 0],
  ]);
  const level = { format: 'round-robin', entrants: field(2), rounds: [round([0, 1, 'draw'])] };
  expect(standingsOf(level).map(({ rank }) => rank)).toEqual([1, 1]);
});

test('correcting a knockout result draws the next match again with the right entrant', () => {
  const tournament = newTournament('knockout', field(4));
  tournament.rounds.push(drawRound(tournament).map((pairing) => ({ ...pairing, result: 'left' })));
  tournament.rounds.push(drawRound(tournament));
  const [wrongFinal] = tournament.rounds[1];
  expect(correct(tournament, 0, 0, 'right')).toBe(wrongFinal);
  expect(pairKey(tournament.rounds[1][0])).toBe(tournament.rounds[0].map(winnerOf).sort().join());
  expect(() => correct(tournament, 1, 0, 'draw')).toThrow('cannot be drawn');
});
