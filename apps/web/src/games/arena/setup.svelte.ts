import { CLASSIC_MOVES, ROBOT_POINTS, type MoveSpec, type RobotSpec } from '@tiny-robots/games/arena/view';
import type { BotLevel } from '@tiny-robots/protocol';

const STANDARD: RobotSpec = { energy: ROBOT_POINTS.standard, shield: ROBOT_POINTS.standard };

/** The form for a new match. The server judges it. */
export class ArenaSetup {
  rules = $state<'draft' | 'classic' | 'custom'>('draft');
  against = $state<'friend' | 'bot'>('friend');
  level = $state<BotLevel>('easy');
  turnSeconds = $state<number | null>(null);
  series = $state(false);
  robots = $state({ left: { ...STANDARD }, right: { ...STANDARD } });
  moves = $state<MoveSpec[]>(CLASSIC_MOVES.map((move) => ({ ...move })));

  get options(): object {
    return {
      mode: this.rules === 'draft' ? 'draft' : 'classic',
      turnSeconds: this.turnSeconds,
      series: this.series,
      ...(this.against === 'bot' && { opponent: this.level }),
      ...(this.rules === 'custom' && $state.snapshot({ ...this.robots, moves: this.moves })),
    };
  }
}
