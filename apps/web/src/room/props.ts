import type { Snapshot } from '@tiny-robots/protocol';
import type { GameScreens } from '../games/contract.ts';
import type { Room } from './room.svelte.ts';

/** What each part of an open room's page is given. */
export interface RoomProps {
  room: Room;
  snapshot: Snapshot;
  screens: GameScreens;
}
