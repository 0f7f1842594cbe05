import type { Claim } from '@tiny-robots/engine';
import { LIMITS, normalizeCode, parse, Refusal } from '@tiny-robots/protocol';
import { pupilsOf, type Pupil } from '../register.ts';
import type { Scene } from '../scene.ts';
import { realName } from '../schemas.ts';
import { enrol, erase, papersOf } from './enrolment.ts';
import { keyInAnyOrder, nameKey, wordsOf } from './matching.ts';
import { joinSmallestTeam } from './teams.ts';

const removed = (): Refusal =>
  new Refusal('forbidden', 'Your teacher has taken you out of this class. Ask to be let back.');
export const locked = (): Refusal =>
  new Refusal('forbidden', 'This class is locked. Ask your teacher, or use your pass.');

/** More devices than this cannot wait under one name: one of them makes way. */
const ASKERS_FOR_A_NAME = 3;

/** Everyone whom a typed name could mean, by the closest reading of it that fits anyone. */
function candidatesFor(pupils: readonly Pupil[], name: string): Pupil[] {
  const [key, anyOrder, words] = [nameKey(name), keyInAnyOrder(name), wordsOf(name)];
  const readings: ((pupil: Pupil) => boolean)[] = [
    ({ card }) => nameKey(card.name) === key,
    ({ card }) => keyInAnyOrder(card.name) === anyOrder,
    ({ card, badge }) =>
      nameKey(badge.name) === key ||
      (card.order !== null && words.every((word) => wordsOf(card.name).includes(word))),
  ];
  for (const fits of readings) {
    const found = pupils.filter(fits);
    if (found.length > 0) return found;
  }
  return [];
}

/** A name alone claims only a place that nobody has taken, and only if it can mean no other. */
export function admit(scene: Scene, claim: Claim): number | Refusal {
  const name = parse(realName, claim.name, 'name');
  if (scene.shared.locked && !claim.pass) throw locked();
  const everyone = pupilsOf(scene.context.before).filter(({ isBot }) => !isBot);
  const isAsking = ({ student }: Pupil): boolean => student.attendance === 'asking';
  const pupils = candidatesFor(
    everyone.filter((pupil) => !isAsking(pupil)),
    name,
  );
  if (new Set(pupils.map(({ card }) => nameKey(card.name))).size > 1) {
    throw new Refusal('invalid', 'name: Type your first and last name.');
  }
  if (claim.pass) return admitByPass(scene, name, pupils, normalizeCode(claim.pass));

  const welcomed = pupils.filter(({ student }) => student.attendance !== 'removed');
  if (pupils.length === 0) return welcome(scene, enrol(scene, [{ name, attendance: 'in' }])[0] ?? -1);
  if (welcomed.length === 0) throw removed();
  // Namesakes whose rows differ must not be guessed between, or their marks could go to each other's rows.
  const areRowsAlike =
    new Set(pupils.map(({ card, badge }) => JSON.stringify([card.cells, card.group, badge.timeFactor])))
      .size === 1;
  const unclaimed = areRowsAlike && welcomed.find(({ student }) => student.attendance === 'expected');
  if (unclaimed) return welcome(scene, unclaimed.seat, name);

  const sameAs = welcomed.map(({ seat }) => seat);
  const rivals = everyone.filter(
    (pupil) => isAsking(pupil) && pupil.card.sameAs.some((seat) => sameAs.includes(seat)),
  );
  const [first] = rivals;
  if (first && rivals.length >= ASKERS_FOR_A_NAME)
    erase(scene, first.seat, 'Another device has asked for that name. Join again.');
  return enrol(scene, [{ name, attendance: 'asking', sameAs }])[0] ?? -1;
}

function admitByPass(scene: Scene, name: string, pupils: readonly Pupil[], pass: string): number | Refusal {
  const stillWorking = pupils.filter(({ card }) => card.wrongPasses < LIMITS.wrongPasses);
  const holder = stillWorking.find(({ badge }) => badge.pass === pass);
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
