import { LIMITS } from '@tiny-robots/protocol';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { z } from 'zod';

const profanity = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

// U+2800, the empty braille cell, draws nothing although Unicode does not call it ignorable.
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
const CONTROLS = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

/** Two names that fold alike would look alike to a player. */
export function foldName(name: string): string {
  return name.replace(INVISIBLE, '').normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();
}

/** A typed name that others will see. Any link can reach a stranger, so all of them are filtered. */
export const displayName = z
  .string()
  .trim()
  .max(LIMITS.nameLength, { error: `A name has at most ${LIMITS.nameLength} characters`, abort: true })
  .check(({ value, issues }) => {
    const message = faultOf(value);
    if (message) issues.push({ code: 'custom', input: value, message });
  });

function faultOf(name: string): string | undefined {
  const folded = foldName(name);
  if (!folded) return 'A name cannot be blank';
  if (CONTROLS.test(name)) return 'A name is one line of plain text';
  if (profanity.hasMatch(folded)) return 'Choose a name that is fit for a classroom';
}
