// Runs a tournament on the floor: opens its matches, takes their reports and moves from round to round.
import { plain, type Report } from '@tiny-robots/engine';
import { Refusal } from '@tiny-robots/protocol';
import { update, type Scene } from '../scene.ts';
import { BREAK_SECONDS } from '../timing.ts';
import { standingsOf } from '../tournament/records.ts';
import { drawRound, enterLate, isLastRound, newTournament } from '../tournament/rounds.ts';
import type { Entrant, Pairing, Result, Tournament } from '../tournament/types.ts';
import type { Activity, ActivitySpec } from '../types.ts';
import { dismiss, markOf, memberOf, openDesks, wakeBy } from './floor.ts';
import { showLeaders } from './leaders.ts';
import { gameOf, settingOf } from './setting.ts';

/** The students, or the teams, that these seats would enter. */
function entrantsOf(scene: Scene, { teams }: ActivitySpec, seats: readonly number[]): Entrant[] {
  if (!teams) return seats.map((seat) => ({ name: scene.robotOf(seat), seats: [seat], out: null }));
  return plain(scene.shared.teams)
    .map(({ name, members }) => ({ name, seats: members.map(({ seat }) => seat), out: null }))
    .filter((team) => team.seats.some((seat) => seats.includes(seat)));
}

export function drawTournament(scene: Scene, spec: ActivitySpec, seats: readonly number[]): Tournament {
  if (spec.teams && scene.shared.teams.length === 0) throw new Refusal('invalid', 'Make teams first.');
  const entrants = scene.context.random.shuffled(entrantsOf(scene, spec, seats));
  return newTournament(spec.format ?? 'swiss', entrants, spec.rounds);
}

/** Opens what is due, and starts the break or the next round. Gives whether the tournament is over. */
export function advance(scene: Scene, activity: Activity, { skipBreak = false } = {}): boolean {
  for (let hurry = skipBreak; ; hurry = false) {
    const tournament = scene.tournament as Tournament;
    const round = tournament.rounds.at(-1) ?? [];
    dismissDecided(scene, round);
    if (plain(round).some(({ result }) => result === null)) {
      activity.nextRoundAt = null;
      openMatches(scene, activity, round);
      return false;
    }
    publishStandings(scene, activity);
    if (isLastRound(plain(tournament))) return true;
    if (!hurry && round.some(({ rooms }) => rooms.length > 0)) {
      activity.endsAt = null;
      wakeBy(scene, (activity.nextRoundAt ??= scene.now + BREAK_SECONDS * 1000));
      return false;
    }
    followTeams(scene);
    const next = drawRound(plain(tournament));
    if (!next) return true;
    activity.round = tournament.rounds.push(next);
    const { limitMs } = settingOf(scene);
    activity.endsAt = limitMs === null ? null : scene.now + limitMs;
    occupyOddSeat(scene, next);
  }
}

/** A withdrawal or the teacher has decided these, so their rooms have nothing left to say. */
function dismissDecided(scene: Scene, pairings: Pairing[]): void {
  plain(pairings).forEach(({ live, result, rooms }, index) => {
    if (!live || result === null) return;
    (pairings[index] as Pairing).live = false;
    dismiss(scene, rooms);
  });
}

function openMatches(scene: Scene, activity: Activity, round: Pairing[]): void {
  const { entrants } = plain(scene.tournament as Tournament);
  const setting = settingOf(scene);
  const due = plain(round).flatMap(({ result, live }, index) =>
    result === null && !live ? (round[index] as Pairing) : [],
  );
  for (const isDecider of [false, true]) {
    const pairings = due.filter(({ rooms, live }) => !live && rooms.length > 0 === isDecider);
    const tables = pairings.map(({ left, right }) =>
      [left, right]
        .flatMap((side) => entrants[side ?? -1] ?? [])
        .map(({ seats, name }) => memberOf(scene, seats, name)),
    );
    // A drawn series would only be drawn again, so its decider is the single game that strangers play.
    const options = (isDecider && gameOf(scene.games, activity.game).quickOptions) || setting.options;
    openDesks(scene, { ...setting, options }, tables).forEach((room, index) => {
      const pairing = pairings[index] as Pairing;
      pairing.rooms.push(room);
      pairing.live = true;
    });
  }
}

/** A bye is a point already. Its student gets a bot to play, for nothing but the practice. */
function occupyOddSeat(scene: Scene, round: readonly Pairing[]): void {
  const { format, entrants } = scene.tournament as Tournament;
  const setting = settingOf(scene);
  if (
    !gameOf(scene.games, setting.game).choose ||
    (format === 'knockout' && round.every(({ result }) => result))
  )
    return;
  const seats = round.flatMap(({ left, right, result }) =>
    right === null && result === 'left' ? (entrants[left ?? -1]?.seats ?? []) : [],
  );
  const tables = seats
    .filter((seat) => scene.context.isPresent(seat) && !scene.draft.players[seat]?.bot)
    .map((seat) => [memberOf(scene, [seat])]);
  openDesks(scene, { ...setting, kind: 'practice', activity: null, limitMs: null }, tables);
}

/** Someone who never moved does not win on the clock or on points, unless the other never came. */
export function resultOf(
  scene: Scene,
  { outcome: { winner, reason }, acted: [left, right], members }: Report,
): Result {
  if (!left && !right) {
    const [leftIsHere, rightIsHere] = [0, 1].map(
      (side) => members[side]?.some((seat) => scene.isHere(seat)) ?? true,
    );
    return reason !== 'ended' || leftIsHere === rightIsHere ? 'neither' : leftIsHere ? 'left' : 'right';
  }
  if (reason === 'ended' && left !== right) return left ? 'left' : 'right';
  return winner === null ? 'draw' : winner === 0 ? 'left' : 'right';
}

export function takeReport(scene: Scene, activity: Activity, room: string, report: Report): void {
  const tournament = scene.tournament as Tournament;
  const round = tournament.rounds.at(-1) ?? [];
  const pairing = round[plain(round).findIndex(({ live, rooms }) => live && rooms.at(-1) === room)];
  if (!pairing) return;
  pairing.live = false;
  pairing.result = resultOf(scene, report);
  if (pairing.result === 'draw' && tournament.format === 'knockout') {
    const hasDecider = pairing.rooms.length === 1 && activity.status === 'running';
    pairing.result = hasDecider ? null : scene.context.random.pick(['left', 'right'] as const);
  }
  // Nobody should wait out a no-show's clock in every round.
  [pairing.left, pairing.right].forEach((side, seat) => {
    const entrant = tournament.entrants[side ?? -1];
    const isNoShow =
      entrant && !report.acted[seat] && !entrant.seats.some((each) => scene.context.isPresent(each));
    if (isNoShow) entrant.out ??= 'absent';
  });
}

/** The teacher may have moved students since the last round. A team with nobody left cannot play. */
function followTeams(scene: Scene): void {
  if (!scene.secret.spec?.teams) return;
  const teams = plain(scene.shared.teams);
  for (const entrant of scene.tournament?.entrants ?? []) {
    const members = teams.find(({ name }) => name === entrant.name)?.members ?? [];
    update(
      entrant,
      'seats',
      members.map(({ seat }) => seat),
    );
    if (members.length === 0) entrant.out ??= 'absent';
  }
}

/** Takes in latecomers and those who are back. Gives whether a match may be due. */
export function admitArrivals(scene: Scene, activity: Activity, present: readonly number[]): boolean {
  const tournament = scene.tournament as Tournament;
  const spec = scene.secret.spec as ActivitySpec;
  const known = plain(tournament.entrants);
  const places = new Map(known.map(({ name }, place) => [name, place]));
  const playing = new Set(known.flatMap(({ seats }) => seats));
  let hasEntered = false;
  for (const arrival of entrantsOf(scene, spec, present)) {
    const place = places.get(arrival.name);
    if (place === undefined) {
      // A student who has just been moved to a new team finishes the round with the old one.
      if (!arrival.seats.some((seat) => playing.has(seat)))
        hasEntered = enterLate(tournament, arrival) || hasEntered;
    } else if (known[place]?.out === 'absent') (tournament.entrants[place] as Entrant).out = null;
  }
  if (spec.teams) for (const seat of present) if (playing.has(seat)) markOf(scene, seat, activity.id);
  return hasEntered;
}

export function publishStandings(scene: Scene, activity: Activity): void {
  const tournament = plain(scene.tournament as Tournament);
  const { entrants, rounds } = tournament;
  if (rounds.length === 0) return;
  const table = standingsOf(tournament).map(({ entrant, rank, points }) => ({
    ...(entrants[entrant] as Entrant),
    entrant,
    rank,
    score: points,
  }));
  showLeaders(activity, table);
  for (const { seats, rank, score } of table) {
    for (const seat of seats) {
      // A team's absent member gets no mark: they were never at one of its rooms.
      if (scene.secret.spec?.teams && !scene.draft.own[seat]?.marks[activity.id]) continue;
      Object.assign(markOf(scene, seat, activity.id), { score, rank });
    }
  }
  const champion = table[0]?.entrant;
  const theirs = rounds.flat().filter(({ left, right }) => left === champion || right === champion);
  activity.final = theirs.flatMap(({ rooms }) => rooms).at(-1) ?? null;
}
