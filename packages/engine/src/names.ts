import { LIMITS } from '@tiny-robots/protocol';
import { LRUCache } from 'lru-cache';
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

/** One visible line of text, trimmed. */
export function typedText(longest: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(longest, { error: `A name has at most ${longest} characters`, abort: true })
    .refine((text) => foldName(text) !== '', { error: 'A name cannot be blank', abort: true })
    .refine((text) => !CONTROLS.test(text), { error: 'A name is one line of plain text', abort: true });
}

/** The filter costs as much as a whole turn, and players bring the same name to match after match. */
const verdicts = new LRUCache<string, boolean>({
  max: 2000,
  memoMethod: (name) => !profanity.hasMatch(name),
});

/** A typed name that others will see. Any link can reach a stranger, so all of them are filtered. */
export const displayName = typedText(LIMITS.nameLength).refine(
  (name) => verdicts.memo(foldName(name)),
  'Choose a name that is fit for a classroom',
);
