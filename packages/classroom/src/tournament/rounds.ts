// Draws rounds, and takes in what happens between them. It knows nothing of rooms or students.
import { LIMITS, Refusal } from '@tiny-robots/protocol';
import { swissPairs } from './matching.ts';
import { recordsOf } from './records.ts';
import {
  roundsFor,
  winnerOf,
  type Entrant,
  type Format,
  type Pairing,
  type Result,
  type Tournament,
} from './types.ts';

type Pair = [number | null, number | null];

export function newTournament(format: Format, entrants: Entrant[], rounds?: number): Tournament {
  if (entrants.length < 2)
    throw new Refusal('invalid', 'A tournament needs two or more entrants who are here.');
  if (format === 'round-robin' && entrants.length > LIMITS.roundRobinEntrants) {
    throw new Refusal('too-large', `A round robin takes at most ${LIMITS.roundRobinEntrants} entrants.`);
  }
  const starters = entrants.length;
  return { format, plannedRounds: roundsFor(format, starters, rounds), starters, entrants, rounds: [] };
}

/** Whether no round follows the present one. A knockout runs to its final, by walkovers if it must. */
export function isLastRound({ format, plannedRounds, entrants, rounds }: Tournament): boolean {
  if (rounds.length >= plannedRounds) return true;
  return format !== 'knockout' && entrants.filter(({ out }) => out === null).length < 2;
}

/** The next round, with its byes and walkovers decided; or null if the tournament is over. */
export function drawRound(tournament: Tournament): Pairing[] | null {
  if (isLastRound(tournament)) return null;
  const pairs = pairsFor(tournament);
  return pairs && pairs.map((pair) => pairingOf(tournament, pair));
}

function pairsFor(tournament: Tournament): Pair[] | null {
  const { format, entrants, starters, rounds } = tournament;
  if (format === 'round-robin' && entrants.length === starters) return circle(starters, rounds.length);
  const recordOf = recordsOf(tournament);
  const pairs = format === 'knockout' ? bracket(tournament) : swissPairs(tournament);
  // A round robin that someone has joined late has no schedule left. It goes on while it can without a repeat.
  const isRepeat = ([first, second]: Pair): boolean =>
    first !== null && recordOf(first).met.some(({ opponent }) => opponent === second);
  if (format === 'round-robin' && pairs.some(isRepeat)) return null;
  return pairs.map(([first, second]): Pair => {
    if (first === null || second === null) return [first ?? second, null];
    const [one, other] = [recordOf(first), recordOf(second)];
    const firstGoesRight = one.lean === other.lean ? one.lastSide === 'left' : one.lean > other.lean;
    return firstGoesRight ? [second, first] : [first, second];
  });
}

/** One place stays put while the rest turn round it. With an odd field, that place is the bye. */
function circle(count: number, round: number): Pair[] {
  const turning = count - 1 + (count % 2);
  const pairs: Pair[] = [count % 2 ? [round, null] : round % 2 ? [turning, round] : [round, turning]];
  for (let step = 1; 2 * step < turning; step++) {
    const [ahead, behind] = [(round + step) % turning, (round - step + turning) % turning];
    pairs.push(step % 2 ? [behind, ahead] : [ahead, behind]);
  }
  return pairs;
}

function bracket({ plannedRounds, starters, rounds }: Tournament): Pair[] {
  let places = rounds.at(-1)?.map(winnerOf);
  if (!places) {
    // Place i meets place size − 1 − i at every level, which spreads the byes evenly.
    let order = [0];
    while (order.length < 2 ** plannedRounds)
      order = order.flatMap((place) => [place, 2 * order.length - 1 - place]);
    places = order.map((place) => (place < starters ? place : null));
  }
  return places.flatMap((first, index): Pair[] => (index % 2 ? [] : [[first, places[index + 1] ?? null]]));
}

function pairingOf(tournament: Tournament, [left, right]: Pair): Pairing {
  return { left, right, result: unplayedResult(tournament, left, right), rooms: [], live: false };
}

function unplayedResult({ entrants }: Tournament, left: number | null, right: number | null): Result | null {
  const [leftIsIn, rightIsIn] = [left, right].map((entrant) => entrants[entrant ?? -1]?.out === null);
  if (leftIsIn) return rightIsIn ? null : 'left';
  return rightIsIn ? 'right' : 'neither';
}

/** Swiss and round robin take a latecomer into the next round. A knockout has room only in a first-round bye. */
export function enterLate(tournament: Tournament, entrant: Entrant): boolean {
  const { format, entrants, rounds, plannedRounds } = tournament;
  if (format === 'knockout') {
    const bye =
      rounds.length === 1 && rounds[0]?.find(({ right, result }) => right === null && result === 'left');
    if (!bye) return false;
    bye.right = entrants.push(entrant) - 1;
    bye.result = unplayedResult(tournament, bye.left, bye.right);
    return true;
  }
  if (rounds.length >= plannedRounds) return false;
  if (format === 'round-robin' && entrants.length >= LIMITS.roundRobinEntrants) return false;
  entrants.push(entrant);
  return true;
}

/** Their match in play, if any, goes to the opponent. */
export function withdraw(tournament: Tournament, place: number): void {
  const entrant = tournament.entrants[place];
  if (!entrant) throw new Refusal('not-found', 'There is no such entrant.');
  entrant.out = 'withdrawn';
  const pairing = tournament.rounds.at(-1)?.find(({ left, right }) => left === place || right === place);
  if (pairing?.result === null) pairing.result = unplayedResult(tournament, pairing.left, pairing.right);
}

/** Sets a result. In a knockout, a match that the wrong entrant went on to is drawn again; it is returned. */
export function correct(
  tournament: Tournament,
  round: number,
  index: number,
  result: Result,
): Pairing | undefined {
  const { format, rounds } = tournament;
  const pairing = rounds[round]?.[index];
  if (!pairing) throw new Refusal('not-found', 'There is no such match.');
  if (pairing.left === null || pairing.right === null)
    throw new Refusal('invalid', 'A bye has no result to correct.');
  if (format === 'knockout' && result === 'draw')
    throw new Refusal('invalid', 'A knockout match cannot be drawn.');
  if (format === 'knockout' && round < rounds.length - 2) {
    throw new Refusal(
      'invalid',
      'A knockout result can be corrected only until two more rounds have been drawn.',
    );
  }
  const isChange = pairing.result !== result;
  pairing.result = result;
  const [nextRound, nextIndex] = [rounds[round + 1], index >> 1];
  if (format !== 'knockout' || !nextRound || !isChange) return undefined;
  const replaced = nextRound[nextIndex];
  const pair = pairsFor({ ...tournament, rounds: rounds.slice(0, round + 1) })?.[nextIndex];
  if (pair) nextRound[nextIndex] = pairingOf(tournament, pair);
  return replaced;
}
