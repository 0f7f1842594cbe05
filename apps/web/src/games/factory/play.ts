import type { FactoryTypes } from '@tiny-robots/games/factory/view';
import type { View } from '@tiny-robots/protocol';
import { createContext } from 'svelte';

/** A scene draws one round. It is made afresh for the next. */
export interface SceneProps<Board> {
  board: Board;
}

/** What the frame offers to a scene and to its parts. */
export interface Play {
  readonly view: View<FactoryTypes>;
  readonly seat: number | null;
  /** The player's name, or the first player's for a spectator. */
  readonly name: string;
  /** The round that is on show. */
  readonly round: number;
  /** Whether this viewer can play the round on show. */
  readonly open: boolean;
  /** Sends what a player could have typed. A function is asked once earlier inputs are answered. */
  send(text: string | number | (() => string | null)): void;
}

export const [getPlay, setPlay] = createContext<Play>();
