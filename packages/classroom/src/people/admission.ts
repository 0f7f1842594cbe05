import type { Claim } from '@tiny-robots/engine';
import { LIMITS, normalizeCode, parse, Refusal } from '@tiny-robots/protocol';
import { pupilsOf, type Pupil } from '../register.ts';
import type { Scene } from '../scene.ts';
import { realName } from '../schemas.ts';
import { enrol, papersOf } from './enrolment.ts';
import { nameKey, wordsOf } from './matching.ts';
import { joinSmallestTeam } from './teams.ts';

const removed = (): Refusal =>
  new Refusal('forbidden', 'Your teacher has taken you out of this class. Ask to be let back.');
export const locked = (): Refusal =>
  new Refusal('forbidden', 'This class is locked. Ask your teacher, or use your pass.');

/** Everyone whom a typed name could mean: those with that very name, or else roster names that contain it. */
function candidatesFor(scene: Scene, name: string): { pupils: Pupil[]; isExact: boolean } {
  const all = pupilsOf(scene.context.before).filter(
    ({ isBot, student }) => !isBot && student.attendance !== 'asking',
  );
  const [key, words] = [nameKey(name), wordsOf(name)];
  const exact = all.filter(({ card }) => nameKey(card.name) === key);
  if (exact.length > 0) return { pupils: exact, isExact: true };
  const pupils = all.filter(({ card, badge }) => {
    const theirs = wordsOf(card.name);
    return (
      nameKey(badge.name) === key || (card.order !== null && words.every((word) => theirs.includes(word)))
    );
  });
  return { pupils, isExact: false };
}

/** A name alone claims only a place that nobody has taken. It never reaches a seat that has marks. */
export function admit(scene: Scene, claim: Claim): number | Refusal {
  const name = parse(realName, claim.name, 'name');
  const { pupils, isExact } = candidatesFor(scene, name);
  if (claim.pass) return admitByPass(scene, name, pupils, normalizeCode(claim.pass));

  if (!isExact && new Set(pupils.map(({ card }) => nameKey(card.name))).size > 1) {
    throw new Refusal('invalid', 'name: Type your first and last name.');
  }
  const unclaimed = pupils.find(({ student }) => student.attendance === 'expected');
  const known = pupils.filter(({ student }) => student.attendance === 'in');
  if (!unclaimed && known.length > 0) {
    const [seat = -1] = enrol(scene, [
      { name, attendance: 'asking', sameAs: known.map((pupil) => pupil.seat) },
    ]);
    return seat;
  }
  if (!unclaimed && pupils.length > 0) throw removed();
  if (scene.shared.locked) throw locked();
  return welcome(scene, unclaimed?.seat ?? enrol(scene, [{ name, attendance: 'in' }])[0] ?? -1, name);
}

function admitByPass(scene: Scene, name: string, pupils: readonly Pupil[], pass: string): number | Refusal {
  const holder = pupils.find(
    ({ badge, card }) => badge.pass === pass && card.wrongPasses < LIMITS.wrongPasses,
  );
  if (holder?.student.attendance === 'removed') throw removed();
  if (holder) {
    papersOf(scene, holder.seat).card.wrongPasses = 0;
    return welcome(scene, holder.seat, name);
  }
  // One answer for an unknown name, a wrong pass and a disabled one, so that it tells nothing of the roster.
  const refusal = new Refusal(
    'forbidden',
    `That name and pass do not match. After ${LIMITS.wrongPasses} wrong tries a pass stops working; your teacher can help.`,
  );
  const stillWorking = pupils.filter(({ card }) => card.wrongPasses < LIMITS.wrongPasses);
  if (stillWorking.length === 0) throw refusal;
  for (const { seat } of stillWorking) papersOf(scene, seat).card.wrongPasses++;
  return refusal;
}

export function welcome(scene: Scene, seat: number, typedName?: string): number {
  const { badge, card } = papersOf(scene, seat);
  scene.student(seat).attendance = 'in';
  badge.name = typedName ?? badge.name;
  if (card.sameAs.length > 0) card.sameAs = [];
  joinSmallestTeam(scene, seat);
  return seat;
}
