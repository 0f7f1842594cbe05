import { turnsUsed, type Site } from '@tiny-robots/games/rescue/view';
import { Stored } from '../../app/storage.ts';

/** This browser's best, by stage. */
export const campaignStars = new Stored<Partial<Record<number, number>>>('localStorage', 'rescue-stars', {});

/** Three at par, two for one wrong step and back, and one for any other rescue. */
export function starsOf(site: Site, seat: number): number {
  if (!site.arrivals.includes(seat)) return 0;
  const over = turnsUsed(site, seat) - site.par;
  return over === 0 ? 3 : over <= 2 ? 2 : 1;
}

export function keepStars(stage: number, stars: number): void {
  const best = campaignStars.get();
  if (stars > (best[stage] ?? 0)) campaignStars.set({ ...best, [stage]: stars });
}
