// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- the library ships no types
/// <reference path="./blossom.d.ts" />
import blossom from 'edmonds-blossom-fixed';
import { recordsOf, standingsOf, type PlayerRecord } from './records.ts';
import type { Tournament } from './types.ts';

/** Each cost outweighs any number of those after it that a round is likely to hold. */
const COST = { repeat: 1e8, thirdLean: 1e6, halfPointSquared: 40, secondLean: 100 };
const CEILING = 1e10;
/** In a big field only near neighbours in the table are considered, which still leaves new opponents for all. */
const NEIGHBOURS = 16;

function costOf(first: PlayerRecord, second: PlayerRecord, secondEntrant: number): number {
  const repeats = first.met.filter(({ opponent }) => opponent === secondEntrant).length;
  // When both lean the same way, the one who leans less must lean further.
  const sharedLean = first.lean * second.lean > 0 ? Math.min(Math.abs(first.lean), Math.abs(second.lean)) : 0;
  const leanCost = sharedLean >= 2 ? COST.thirdLean : sharedLean * COST.secondLean;
  return repeats * COST.repeat + leanCost + COST.halfPointSquared * (2 * (first.points - second.points)) ** 2;
}

/**
 * The best pairs for a Swiss round, as a heaviest matching: new opponents first, then balanced sides, then
 * level scores. An odd entrant is paired with null, and is one of those who have had the fewest byes.
 */
export function swissPairs(tournament: Tournament): [number, number | null][] {
  const recordOf = recordsOf(tournament);
  const field = standingsOf(tournament)
    .map(({ entrant }) => entrant)
    .filter((entrant) => tournament.entrants[entrant]?.out === null);
  const reach = NEIGHBOURS + 2 * tournament.rounds.length;
  const fewestByes = Math.min(...field.map((entrant) => recordOf(entrant).byes));

  const edges: [number, number, number][] = [];
  field.forEach((entrant, place) => {
    const record = recordOf(entrant);
    field.slice(place + 1, place + 1 + reach).forEach((opponent, distance) => {
      edges.push([
        place,
        place + 1 + distance,
        CEILING - costOf(record, recordOf(opponent), opponent) - distance,
      ]);
    });
    if (field.length % 2 === 0 || record.byes > fewestByes) return;
    // A latecomer has waited long enough, so others on the same score sit out first.
    const byeCost =
      10 * COST.halfPointSquared * record.points + (record.met.length === 0 ? COST.secondLean : 0);
    edges.push([place, field.length, CEILING - byeCost - (field.length - place)]);
  });

  const partners = blossom(edges, true);
  return field.flatMap((entrant, place): [number, number | null][] => {
    const partner = partners[place] ?? -1;
    return partner > place ? [[entrant, field[partner] ?? null]] : [];
  });
}
