import { plain } from '@tiny-robots/engine';
import { update, type Scene } from '../scene.ts';
import { ranked } from '../tournament/records.ts';
import type { Activity, Leader } from '../types.ts';
import { markOf } from './floor.ts';

const SHOWN = 5;

/** Those without a point are left out: nobody is shown to be last. */
export function topFive(all: readonly Leader[]): Leader[] {
  return all
    .filter(({ score }) => score > 0)
    .slice(0, SHOWN)
    .map(({ name, rank, score }) => ({ name, rank, score }));
}

export function showLeaders(activity: Activity, all: readonly Leader[]): void {
  update(activity, 'leaders', topFive(all));
}

/** Ranks a race or a shared room by score, and then by speed. At the end students get their rank, if anyone scored. */
export function rankByScore(scene: Scene, activity: Activity): void {
  const rows = Object.entries(plain(scene.draft.own)).flatMap(([seat, student]) => {
    const mark = student?.attendance === 'in' && student.marks[activity.id];
    return mark ? { seat: Number(seat), name: scene.robotOf(Number(seat)), ...mark } : [];
  });
  const table = ranked(rows, ({ score, seconds }) => [
    score,
    score > 0 && seconds !== null ? -seconds : -Number.MAX_SAFE_INTEGER,
  ]);
  showLeaders(activity, table);
  if (activity.status === 'ended' && table[0]?.score)
    for (const { seat, rank } of table) markOf(scene, seat, activity.id).rank = rank;
}
