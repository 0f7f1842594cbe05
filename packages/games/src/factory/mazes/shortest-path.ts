import { distance, isSameCell, type Facing } from '../../grid/cells.ts';
import type { Floor } from '../floor.ts';
import { verdict } from '../mechanics/quiz.ts';
import { refuse } from '../mechanics/reading.ts';
import { soloGame } from '../mechanics/solo.ts';
import { readSteps, routeOn, scatteredFloor, spell, stepOn } from './floors.ts';

export interface ShortestPathBoard extends Floor {
  /** A shortest route, once the round is over: the player's own if it was one. */
  route: Facing[] | null;
}

export const shortestPath = soloGame({
  id: 'shortest-path',
  rounds: 3,
  deal({ level, random }) {
    const side = 5 + 2 * level;
    const floor = scatteredFloor(
      side,
      random,
      ({ length }, { start, goal }) => length > side && length >= distance(start, goal) + 2 * level,
    );
    const board: ShortestPathBoard = { ...floor, route: null };
    return { board, key: null };
  },
  read(text, { map, start, goal }) {
    const route = readSteps(text, 'Type a whole route of U, D, L and R, such as RRDD.');
    const end = route.reduce((cell, facing) => stepOn(map, cell, facing), start);
    return isSameCell(end, goal) ? route : refuse('That route does not end at the flag.');
  },
  judge(board, route) {
    const best = routeOn(board.map, board.start, board.goal);
    const isShortest = route.length === best.length;
    board.route = isShortest ? route : best;
    return verdict(
      isShortest,
      isShortest
        ? `No route is shorter than ${best.length} steps.`
        : `Yours takes ${route.length} steps, and ${spell(best)} takes ${best.length}.`,
    );
  },
  guess({ map, start, goal }, random) {
    const best = spell(routeOn(map, start, goal));
    const back = { U: 'D', D: 'U', L: 'R', R: 'L' }[best.charAt(0)];
    return random.below(3) === 0 ? `${best.charAt(0)}${back}${best}` : best;
  },
});
