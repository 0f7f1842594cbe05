import type { Random } from '@tiny-robots/engine';
import type { BotLevel } from '@tiny-robots/protocol';
import { choicesOf, sideOf, type Board, type MoveSpec } from '../view.ts';
import { chooseByInstinct, pickAppeal, SKILL, strikeAppeal } from './instinct.ts';
import { rateChoices } from './solver.ts';

export function chooseMove(board: Board, level: BotLevel, random: Random): MoveSpec {
  if (level === 'perfect') {
    // The best lead, even in a lost game, leaves the opponent the least room for error.
    const rated = rateChoices(board);
    return random.pick(rated.filter(({ lead }) => lead === rated[0]?.lead)).move;
  }
  const appeal =
    board.phase === 'draft'
      ? pickAppeal(board, sideOf(board, board.toMove))
      : strikeAppeal(board.robots[board.toMove].lastMove);
  return chooseByInstinct(choicesOf(board), appeal, SKILL[level], random);
}
