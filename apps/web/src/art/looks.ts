import { BADGES, BODIES, EYES, HATS, HEADS, LEGS, MOUTHS, PAINTS } from './robot-parts.ts';
import type { Shape } from './shapes.ts';

export type Mood = 'idle' | 'happy' | 'out';

export interface Look {
  paint: (typeof PAINTS)[number];
  head: Shape[];
  body: Shape[];
  eyes: (typeof EYES)[number];
  mouth: string;
}

/** The two mascots are built from the first and the second part of every bin. */
const MASCOTS = ['bolt', 'nova'];

/** A name always gives the same robot, whatever its letter case. */
export function lookOf(name: string): Look {
  const key = name.trim().toLowerCase();
  const mascot = MASCOTS.indexOf(key);
  let hash = 2166136261;
  for (const letter of key) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 16777619);

  function take<Part>(bin: readonly Part[]): Part {
    hash = Math.imul(hash ^ (hash >>> 15), 2246822507);
    return bin[mascot < 0 ? (hash >>> 8) % bin.length : mascot] as Part;
  }

  return {
    paint: take(PAINTS),
    head: [...take(HATS), ...take(HEADS)],
    body: [...take(LEGS), ...take(BODIES), ...take(BADGES)],
    eyes: take(EYES),
    mouth: take(MOUTHS),
  };
}
