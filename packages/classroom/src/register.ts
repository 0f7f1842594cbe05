import { badgeOf, cardOf } from './personal.ts';
import type { Badge, Card, ClassView, Student } from './types.ts';

/** All that the teacher knows of one student. */
export interface Pupil {
  seat: number;
  robot: string;
  isBot: boolean;
  student: Student;
  badge: Badge;
  card: Card;
}

/** From the teacher's view: the roster in its order, then everyone else in order of joining. */
export function pupilsOf(view: ClassView): Pupil[] {
  const pupils = view.players.flatMap(({ name, bot }, seat): Pupil[] => {
    const [student, badge, card] = [view.own[seat], badgeOf(view, seat), cardOf(view, seat)];
    return student && badge && card
      ? [{ seat, robot: name, isBot: bot !== undefined, student, badge, card }]
      : [];
  });
  const place = ({ card }: Pupil): number => card.order ?? Number.MAX_SAFE_INTEGER;
  return pupils.sort((first, second) => place(first) - place(second));
}
