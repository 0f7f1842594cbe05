// What a viewer of Robot Rescue holds, and how to read it.
import type { Cell, Facing, Pose } from '../grid/cells.ts';
import type { WaitingAction } from '../grid/waiting.ts';
import type { Level } from './level.ts';

export * from './level.ts';

export const CAMPAIGN_STAGES = 12;
export const LETTERS: Record<Facing, string> = { N: 'U', E: 'R', S: 'D', W: 'L' };
export const DIRECTIONS: Record<Facing, string> = { N: 'up', E: 'right', S: 'down', W: 'left' };

export interface Runner extends Pose {
  turnsLeft: number;
}

export interface Site extends Level {
  par: number;
  /** The level's number in the campaign, if it is from there. */
  stage: number | null;
  /** A race's clock. Null for one player. */
  seconds: number | null;
  /** By seat. Robots in a race pass through each other. */
  runners: Runner[];
  /** The seats that have reached the person, earliest first. */
  arrivals: number[];
}

export type RescueAction = { type: 'input'; text: string } | WaitingAction;

export interface MoveResult extends Cell {
  outcome: 'moved' | 'rescued';
  message: string;
  /** This player's own, in a race. */
  status: 'running' | 'finished';
  turnsLeft: number;
}

export interface RescueTypes {
  shared: Site;
  own: never;
  host: never;
  action: RescueAction;
  result: MoveResult | Record<never, never>;
}

export function isRace({ seconds }: Site): boolean {
  return seconds !== null;
}

export function turnsUsed(site: Site, seat: number): number {
  return site.turns - (site.runners[seat]?.turnsLeft ?? site.turns);
}

export function isDone(site: Site, seat: number): boolean {
  return site.arrivals.includes(seat) || site.runners[seat]?.turnsLeft === 0;
}

/** Those who have arrived: fewest turns first, and then the earliest. */
export function ranking(site: Site): number[] {
  return [...site.arrivals].sort((first, second) => turnsUsed(site, first) - turnsUsed(site, second));
}

/** 1000 for a rescue at par, less for a longer one, and 0 without one. */
export function scoreOf(site: Site, seat: number): number {
  return site.arrivals.includes(seat) ? Math.round((1000 * site.par) / turnsUsed(site, seat)) : 0;
}
