import fc from 'fast-check';
import { expect, test } from 'vitest';
import matches from '../../../testing/arena-matches.json';
import { Arena, MatchFinishedError, Move, NotEnoughEnergyError, Robot } from './index.ts';

const ERRORS = { finished: MatchFinishedError, 'not-enough-energy': NotEnoughEnergyError };

test.each(matches)('recorded match %#', ({ left, right, moves, turns, winner }) => {
  const arena = new Arena(new Robot('Bolt', left), new Robot('Nova', right));
  for (const turn of turns) {
    const { name, energyCost, impact } = moves.find((move) => move.name === turn.move);
    const play = () => arena.playTurn(new Move(name, energyCost, impact));
    if (turn.refused) expect(play).toThrow(ERRORS[turn.refused]);
    else expect(play()).toEqual(turn.result);
  }
  expect(arena.winner).toBe(winner);
});

const start = fc.record({ energy: fc.integer({ min: 1, max: 20 }), shield: fc.integer({ min: 1, max: 20 }) });
const anyMove = fc
  .tuple(fc.constantFrom('A', 'B', 'C'), fc.nat(8), fc.integer({ min: 1, max: 4 }))
  .map((fields) => new Move(...fields));

function playAll(left, right, moves) {
  const robots = [new Robot('Bolt', left), new Robot('Nova', right)];
  const arena = new Arena(...robots);
  const accepted = moves.flatMap((move) => {
    try {
      return { move, result: arena.playTurn(move) };
    } catch {
      return [];
    }
  });
  return { robots, accepted };
}

const anyMatch = [start, start, fc.array(anyMove, { maxLength: 40, size: 'max' })];

test('refused moves leave no trace', () => {
  fc.assert(
    fc.property(...anyMatch, (left, right, moves) => {
      const { accepted } = playAll(left, right, moves);
      expect(
        playAll(
          left,
          right,
          accepted.map(({ move }) => move),
        ).accepted,
      ).toEqual(accepted);
    }),
  );
});

test('turns alternate, combos follow repeats, and every point is accounted for', () => {
  fc.assert(
    fc.property(...anyMatch, (left, right, moves) => {
      const { robots, accepted } = playAll(left, right, moves);
      const starts = [left, right];
      robots.forEach((robot, side) => {
        const own = accepted.filter((_turn, index) => index % 2 === side);
        own.forEach(({ move, result }, index) => {
          const combo = own[index - 1]?.move.name === move.name;
          expect(result).toMatchObject({ actor: robot.name, combo, impact: move.impact + Number(combo) });
        });
        const total = (of) => own.reduce((sum, turn) => sum + of(turn), 0);
        expect(robot.energy).toBe(starts[side].energy - total(({ move }) => move.energyCost));
        expect(robots[1 - side].shield).toBe(
          Math.max(0, starts[1 - side].shield - total(({ result }) => result.impact)),
        );
      });
    }),
  );
});
