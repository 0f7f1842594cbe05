/** The combo spotlight: a move hits for 1 more when its robot's previous move had the same name. */
export function impactOf(move: { name: string; impact: number }, lastMove: string | null): number {
  return move.name === lastMove ? move.impact + 1 : move.impact;
}
