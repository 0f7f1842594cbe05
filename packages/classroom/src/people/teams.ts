import { plain, robotName } from '@tiny-robots/engine';
import { Refusal } from '@tiny-robots/protocol';
import { pupilsOf } from '../register.ts';
import type { Scene } from '../scene.ts';
import { ROLES, type Role, type Team } from '../types.ts';
import { outfit, replaceTeams } from '../workbook/teamwork.ts';

const USUAL_SIZE = 4;

/** Its name is generated, since a roster's group names can be personal and teams are projected. */
function newTeam(scene: Scene, teams: readonly Team[]): Team {
  const taken = teams.map(({ name }) => name.slice('The '.length, -1));
  return { ...outfit(scene, teams), name: `The ${robotName(scene.context.random, taken)}s`, members: [] };
}

function join(team: Team, seat: number, asked?: Role): void {
  const holders = (role: Role): number => team.members.filter((member) => member.role === role).length;
  team.members.push({
    seat,
    role: asked ?? ROLES.reduce((least, role) => (holders(role) < holders(least) ? role : least)),
  });
}

export function makeTeams(scene: Scene, by: 'random' | 'groups', size = USUAL_SIZE): void {
  const { context } = scene;
  if (scene.running && scene.secret.spec?.teams)
    throw new Refusal('invalid', 'End the team tournament first.');
  const pupils = pupilsOf(context.before).filter(({ student }) =>
    ['in', 'expected'].includes(student.attendance),
  );
  let groups: number[][];
  if (by === 'groups') {
    const labelOf = (group: string): string => group.trim().toLowerCase();
    const labels = [...new Set(pupils.map(({ card }) => labelOf(card.group)))].filter(Boolean);
    if (labels.length === 0)
      throw new Refusal('invalid', 'The roster has no groups. Import one with a Groups column.');
    groups = labels.map((label) =>
      pupils.filter(({ card }) => labelOf(card.group) === label).map(({ seat }) => seat),
    );
  } else {
    // Those who are here are dealt first, so that no team is made of absentees.
    const seats = context.random.shuffled(pupils.map(({ seat }) => seat));
    seats.sort((first, second) => Number(context.isPresent(second)) - Number(context.isPresent(first)));
    const count = Math.ceil(seats.length / size);
    groups = Array.from({ length: count }, (_, team) =>
      seats.filter((_seat, index) => index % count === team),
    );
  }
  const teams: Team[] = [];
  for (const seats of groups) {
    const team = newTeam(scene, teams);
    for (const seat of seats) join(team, seat);
    teams.push(team);
  }
  replaceTeams(scene, teams);
}

/** `index` may be one past the last team, which makes a new one. */
export function setTeam(scene: Scene, seat: number, index: number | null, role?: Role): void {
  const { teams } = scene.shared;
  scene.student(seat);
  leaveTeam(scene, seat);
  if (index === null) return;
  if (index === teams.length) teams.push(newTeam(scene, plain(teams)));
  const team = teams[index];
  if (!team) throw new Refusal('not-found', 'There is no such team.');
  join(team, seat, role);
}

function teamIndexOf(scene: Scene, seat: number): number {
  return plain(scene.shared.teams).findIndex(({ members }) => members.some((member) => member.seat === seat));
}

export function leaveTeam(scene: Scene, seat: number): void {
  const team = scene.shared.teams[teamIndexOf(scene, seat)];
  if (team) team.members = plain(team.members).filter((member) => member.seat !== seat);
}

export function joinSmallestTeam(scene: Scene, seat: number): void {
  const sizes = plain(scene.shared.teams).map(({ members }) => members.length || Infinity);
  const smallest = Math.min(...sizes);
  const team = smallest < Infinity && scene.shared.teams[sizes.indexOf(smallest)];
  if (team && teamIndexOf(scene, seat) < 0) join(team, seat);
}

/** `seat` takes the team and the role of `other`, if `other` has one. */
export function takeTeamPlace(scene: Scene, seat: number, other: number): void {
  const index = teamIndexOf(scene, other);
  const member = scene.shared.teams[index]?.members.find((each) => each.seat === other);
  if (member) setTeam(scene, seat, index, member.role);
}
