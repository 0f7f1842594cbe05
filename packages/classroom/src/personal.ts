// The layout of a class's personal part. What stands under a seat's bare number reaches that student.
import type { Badge, Card, ClassView } from './types.ts';

type Holder = Pick<ClassView, 'personal'>;

export const cardKey = (seat: number): string => `card ${seat}`;

export const badgeOf = ({ personal }: Holder, seat: number): Badge | undefined =>
  personal?.[seat] as Badge | undefined;

export const cardOf = ({ personal }: Holder, seat: number): Card | undefined =>
  personal?.[cardKey(seat)] as Card | undefined;

export const columnsOf = ({ personal }: Holder): string[] =>
  (personal?.columns as string[] | undefined) ?? [];
