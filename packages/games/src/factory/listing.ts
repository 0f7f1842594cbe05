/** By family and id: each game's title, and the line that says how to play it. */
const FAMILIES = {
  'Demonstration games': {
    vault: [
      'Vault Breaker',
      'Crack a code from 100 to 999 in three guesses. Each miss says higher or lower.',
    ],
    mars: ['Mission to Mars', 'Three tasks, one at a time. Report DONE on all three to land on Mars.'],
  },
} as const;

type IdsOf<Games> = Games extends object ? keyof Games : never;
export type Family = keyof typeof FAMILIES;
export type FactoryId = IdsOf<(typeof FAMILIES)[Family]>;

export interface Listing {
  id: FactoryId;
  title: string;
  summary: string;
  family: Family;
}

export const LISTINGS = Object.entries(FAMILIES).flatMap(([family, games]) =>
  Object.entries<readonly [string, string]>(games).map(([id, [title, summary]]) => ({
    id,
    title,
    summary,
    family,
  })),
) as Listing[];

export function listingOf(id: FactoryId): Listing {
  return LISTINGS.find((listing) => listing.id === id) as Listing;
}
