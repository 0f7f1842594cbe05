import { classroomRooms } from '@tiny-robots/classroom';
import type { Game } from '@tiny-robots/engine';

/** The games, and the rooms that can set them. */
export function withClassroom(games: readonly Game[]): Game[] {
  return [...games, ...classroomRooms(games)];
}
