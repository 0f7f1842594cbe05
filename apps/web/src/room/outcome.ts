import type { Outcome, View } from '@tiny-robots/protocol';
import type { Format, GameScreens } from '../games/contract.ts';

/** Whether the room closed while it was still waiting for players. */
export function neverBegan({ outcome }: { outcome: Outcome | null }): boolean {
  return outcome?.reason === 'cancelled' || outcome?.reason === 'expired';
}

export function formatOf(screens: GameScreens, view: View): Format {
  return screens.format?.(view) ?? 'duel';
}

export function titleOf(screens: GameScreens, view: View): string {
  return (formatOf(screens, view) !== 'duel' && screens.title?.(view)) || versus(view);
}

export function headline(screens: GameScreens, view: View, seat: number | null): string {
  const { outcome, players } = view;
  const wasStopped = outcome?.reason === 'ended';
  if (wasStopped && (formatOf(screens, view) !== 'duel' || outcome.winner === null)) return 'Stopped';
  const own = !wasStopped && screens.headline?.(view);
  if (own) return own;
  const winner = outcome?.winner ?? null;
  if (winner === null) return 'It’s a draw';
  return winner === seat ? 'You win!' : `${players[winner]?.name} wins!`;
}

/** A class or a tournament can stop any game, so no game words that itself. */
export function endingOf(screens: GameScreens, view: View): string {
  if (view.outcome?.reason !== 'ended') return screens.ending(view);
  return 'It did not run to its end.';
}

export function versus({ players }: Pick<View, 'players'>): string {
  return players.map(({ name }) => name).join(' vs ');
}
