import { refusalOf, Table } from '@tiny-robots/engine/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf, distance, isOn, wholeOf } from '../grid/view.ts';
import { dinosaurs } from './game.ts';
import { COMMANDS, robotsIn } from './view.ts';

const name = ({ row, col }) => `${row} ${col}`;
const coordinate = fc.integer({ min: -1, max: 20 });
const place = fc.oneof(fc.constant({}), fc.record({ row: coordinate, col: coordinate }));
const action = fc.oneof(
  { weight: 6, arbitrary: fc.record({ robot: fc.nat(2), command: fc.constantFrom(...COMMANDS) }) },
  place.map((cell) => ({ type: 'place-robot', ...cell })),
  place.map((cell) => ({ type: 'place-dinosaur', ...cell })),
);

function piecesOf({ state: { shared } }) {
  // Past the edges too, where a chunk has room for cells that must stay empty.
  const beyond = { row: 0, col: 0, rows: 64, cols: 64 };
  return {
    robots: robotsIn(shared, wholeOf({ rows: 2 ** 20, cols: 1024 })),
    prey: cellsOf(shared.dinosaurs, beyond),
    beyond,
  };
}

test('pieces never overlap, leave the grid, or vanish except by attack', () => {
  const side = fc.integer({ min: 4, max: 19 });
  const mode = fc.constantFrom('sandbox', 'hunt', 'versus');
  const actions = fc.array(action, { minLength: 60, maxLength: 120 });
  fc.assert(
    fc.property(mode, side, side, fc.string(), actions, (mode, rows, cols, seed, actions) => {
      const count = 2 * Math.floor((rows * cols) / 6);
      const options = { mode, rows, cols, dinosaurs: count, ...(mode === 'sandbox' && { robots: 2 }) };
      const table = new Table(dinosaurs, options, seed).join('A', 'B');
      if (mode === 'hunt') table.play({ seat: null, host: true }, { type: 'start' });
      for (const action of actions) {
        const before = piecesOf(table);
        let result;
        refusalOf(() => (result = table.play((action.robot ?? 0) % 2, { type: 'command', ...action })));
        const { robots, prey, beyond } = piecesOf(table);
        const { shared } = table.state;
        const all = [...robots, ...prey];
        expect(new Set(all.map(name)).size).toBe(all.length);
        expect(all.every((cell) => isOn(shared, cell))).toBe(true);
        expect([shared.robotCount, shared.dinosaursLeft]).toEqual([robots.length, prey.length]);
        expect(robots.length).toBe(before.robots.length + Number(result?.placed === 'robot'));
        if (shared.robotCells)
          expect(cellsOf(shared.robotCells, beyond).map(name).sort()).toEqual(robots.map(name).sort());

        const attacker = result && action.command === 'attack' && before.robots[action.robot];
        const survivors = before.prey.filter((cell) => !attacker || distance(cell, attacker) !== 1);
        if (result?.placed === 'dinosaur') survivors.push(result);
        expect(prey.map(name).sort()).toEqual(survivors.map(name).sort());
      }
    }),
    { numRuns: 40 },
  );
});
