import type { Pupil } from '@tiny-robots/classroom/view';

/** The address or number in a student's row of the roster. */
export const rosterKeyOf = ({ card }: Pupil): string | undefined =>
  card.cells.find((cell) => /[@\d]/.test(cell));

/** What tells a student from another of the same name. */
export const toldApart = (pupil: Pupil): string =>
  [pupil.robot, rosterKeyOf(pupil)].filter(Boolean).join(', ');
