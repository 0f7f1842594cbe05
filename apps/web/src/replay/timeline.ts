import { framesOf, viewAfter, type Frame } from '@tiny-robots/client';
import type { GameTypes, RoomEvent, View } from '@tiny-robots/protocol';

const EVENTS_A_KEYFRAME = 250;

function statusAfter({ patch }: RoomEvent): unknown {
  const change = patch.findLast(({ path }) => path.length === 0 || path[0] === 'status');
  return change?.path.length === 0 ? (change.value as View).status : change?.value;
}

/**
 * A room's frames from the start of play to its end, without the waiting before or the rematch offers after.
 * Only keyframes are kept, and they share whatever did not change between them.
 */
export class Timeline {
  readonly length: number;
  readonly #events: readonly RoomEvent[];
  readonly #first: number;
  /** The view before event 0, before event 250, and so on. */
  readonly #keyframes = [{} as View];

  constructor(events: readonly RoomEvent[]) {
    const end = events.findIndex((event) => statusAfter(event) === 'finished');
    this.#events = events;
    this.#first = Math.max(
      0,
      events.findIndex((event) => (statusAfter(event) ?? 'waiting') !== 'waiting'),
    );
    this.length = (end < 0 ? events.length : end + 1) - this.#first;
  }

  /** Works out one more keyframe, so that a later jump need not. False once there are none left. */
  prepare(): boolean {
    const from = (this.#keyframes.length - 1) * EVENTS_A_KEYFRAME;
    if (from + EVENTS_A_KEYFRAME > this.#events.length) return false;
    const events = this.#events.slice(from, from + EVENTS_A_KEYFRAME);
    this.#keyframes.push(viewAfter(this.#keyframes.at(-1) as View, events));
    return true;
  }

  /** With the events that led up to it. */
  at(position: number): Frame<GameTypes> & { recent: RoomEvent[] } {
    const index = this.#first + position;
    const keyframe = Math.floor(index / EVENTS_A_KEYFRAME);
    while (this.#keyframes.length <= keyframe) this.prepare();
    const since = this.#events.slice(keyframe * EVENTS_A_KEYFRAME, index + 1);
    return {
      event: this.#events[index] as RoomEvent,
      view: viewAfter(this.#keyframes[keyframe] as View, since),
      recent: this.#events.slice(Math.max(0, index - 2 * EVENTS_A_KEYFRAME), index + 1),
    };
  }

  /** All at once, for the chart of a short game. */
  frames(): Frame<GameTypes>[] {
    return framesOf(this.#events).slice(this.#first, this.#first + this.length);
  }

  /** The position on which that entry was played. */
  positionBefore(seq: number): number {
    return this.#events.findLastIndex((event) => event.seq < seq) - this.#first;
  }
}
