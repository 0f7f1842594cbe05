import { ahead, cellName, FACINGS, isOn, type Cell } from '@tiny-robots/games/grid/view';
import { DIRECTIONS, isRace, placeOf, terrainOf, TILES, turnsUsed } from '@tiny-robots/games/rescue/view';
import type { MoveResult, RescueTypes, Site } from '@tiny-robots/games/rescue/view';
import type { RoomEvent, View } from '@tiny-robots/protocol';
import { counted } from '../../kit/counted.ts';
import { duration } from '../grid/words.ts';

type RescueView = View<RescueTypes>;

export function moveOf({ result }: RoomEvent<RescueTypes>): MoveResult | null {
  return result && 'outcome' in result ? result : null;
}

export function surroundings(site: Site, at: Cell): string {
  const terrain = terrainOf(site);
  const open = FACINGS.filter((way) => isOn(terrain, ahead(at, way)) && !terrain.isBlocked(ahead(at, way)));
  const ways = open.map((way) => DIRECTIONS[way]).join(', ');
  return `Robot at ${cellName(at)}, person at ${cellName(placeOf(site, TILES.person))}. Open: ${ways}.`;
}

export function narrate(event: RoomEvent<RescueTypes>, { shared, players }: RescueView): string | null {
  if (event.type === 'timeout') return 'Time is up.';
  const move = moveOf(event);
  if (!move || !isRace(shared)) return move?.message ?? null;
  return move.status === 'finished' ? `${players[event.seat ?? 0]?.name}: ${move.message}` : null;
}

export function settings({ shared: site }: RescueView): string[] {
  const { rows, cols } = terrainOf(site);
  const stage = site.stage === null ? [] : [`Level ${site.stage}`];
  const clock = site.seconds === null ? [] : [`Race of ${duration(site.seconds)}`];
  return [...stage, `${rows}×${cols}`, counted(site.turns, 'turn'), ...clock];
}

export function ending({ outcome, shared: site }: RescueView): string {
  if (outcome?.reason === 'cancelled') return 'It was cancelled before it began.';
  const winner = outcome?.winner ?? null;
  if (winner === null) return `The shortest way takes ${counted(site.par, 'turn')}.`;
  const used = turnsUsed(site, winner);
  return `In ${counted(used, 'turn')}: ${used === site.par ? 'right on par' : `${used - site.par} over par`}.`;
}
