/** The names that a deal gives its moves, by weight, so that a name hints at the cost. */
export const MOVE_NAMES = {
  light: ['Static Zap', 'Pin Poke', 'Bubble Pop', 'Paper Dart', 'Marble Shot'],
  middle: ['Gear Grind', 'Spring Punch', 'Magnet Pull', 'Yo-yo Whirl', 'Steam Blast'],
  heavy: ['Rocket Fist', 'Mega Mallet', 'Laser Sweep', 'Anvil Drop', 'Comet Crash'],
} as const;

export type DealtMoveName = (typeof MOVE_NAMES)[keyof typeof MOVE_NAMES][number];
