import { foldName, type Played } from '@tiny-robots/engine';
import type { Mistake } from '@tiny-robots/protocol';
import type { ArenaRules } from '../schemas.ts';
import { actionFor } from '../view.ts';
import { rateChoices } from './solver.ts';

/** Each pick or move that turned a forced win into a forced loss. */
export function findMistakes(played: Played<ArenaRules>[]): Mistake<ArenaRules>[] {
  return played.flatMap(({ seq, seat, action, before: { shared: board } }) => {
    if (!('move' in action)) return [];
    const rated = rateChoices(board);
    const [best] = rated;
    const chosen = rated.find(({ move }) => foldName(move.name) === foldName(action.move));
    if (!best || !chosen || best.lead < 0 || chosen.lead > 0) return [];
    return [{ seq, seat, played: actionFor(board, chosen.move), better: actionFor(board, best.move) }];
  });
}
