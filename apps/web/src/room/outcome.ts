import type { Outcome, View } from '@tiny-robots/protocol';

/** Whether the room closed while it was still waiting for players. */
export function neverBegan({ outcome }: { outcome: Outcome | null }): boolean {
  return outcome?.reason === 'cancelled' || outcome?.reason === 'expired';
}

export function headline({ outcome, players }: View, seat: number | null): string {
  const winner = outcome?.winner ?? null;
  if (winner === null) return 'It’s a draw';
  return winner === seat ? 'You win!' : `${players[winner]?.name} wins!`;
}

export function versus({ players }: Pick<View, 'players'>): string {
  return players.map(({ name }) => name).join(' vs ');
}
