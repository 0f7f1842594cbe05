import type { Snapshot } from '@tiny-robots/protocol';
import type { Snippet } from 'svelte';
import type { GameScreens } from '../games/contract.ts';
import type { Room } from './room.svelte.ts';

/** What each part of an open room's page is given. */
export interface RoomProps {
  room: Room;
  snapshot: Snapshot;
  screens: GameScreens;
}

export interface ResultProps extends RoomProps {
  onfollow?: (room: string) => void;
  /** In a class or a tournament, takes the place of the rematch and the links. */
  onward?: Snippet;
}
