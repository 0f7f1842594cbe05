import { openRoom, Random } from '@tiny-robots/engine';
import { HOST, refusalOf, Table } from '@tiny-robots/engine/testing';
import { parse } from '@tiny-robots/protocol';
import { describe, expect, test } from 'vitest';
import { cellsOf, wholeOf } from '../grid/view.ts';
import { dinosaurs } from './game.ts';
import { nearestDinosaur, poseOf, robotsIn } from './view.ts';

const order = (command, robot?) => ({ type: 'command', robot, command });
const at = (row, col, facing?) => ({ row, col, ...(facing && { facing }) });
const open = (options, seed?) => new Table(dinosaurs, parse(dinosaurs.options, options, 'options'), seed);
const dinosaursOn = ({ state: { shared } }) => cellsOf(shared.dinosaurs, wholeOf(shared));

function playOut(table, levels) {
  const random = new Random('bots');
  while (table.state.status === 'running') {
    for (const [seat, level] of levels.entries()) {
      if (table.legal(seat).length) table.play(seat, dinosaurs.choose(table.view(seat), seat, level, random));
    }
  }
}

describe('a sandbox', () => {
  test('is an empty 50×50 grid that starts with one seat', () => {
    const table = open({});
    expect(table.state.status).toBe('waiting');
    expect(table.join('Bolt').state).toMatchObject({
      status: 'running',
      shared: { rows: 50, cols: 50, robotCount: 0, dinosaursLeft: 0 },
    });
  });

  test('takes its host’s actions with nobody seated', () => {
    const table = open({ mode: 'quickstart' });
    expect(table.state.shared).toMatchObject({ robotCount: 1, dinosaursLeft: 1 });
    expect(table.play(HOST, { type: 'place-robot' }).robot).toBe(1);
    expect([table.play(HOST, order('left', 1)).robot, table.state.status]).toEqual([1, 'running']);
  });

  test.each([
    ['N', 'forward', at(1, 2, 'N')],
    ['N', 'backward', at(3, 2, 'N')],
    ['E', 'forward', at(2, 3, 'E')],
    ['W', 'backward', at(2, 3, 'W')],
    ['S', 'forward', at(3, 2, 'S')],
    ['N', 'left', at(2, 2, 'W')],
    ['W', 'right', at(2, 2, 'N')],
    ['S', 'attack', at(2, 2, 'S')],
  ])('facing %s, %s', (facing, command, pose) => {
    const table = open({ robots: [at(2, 2, facing)] }).join('Bolt');
    expect(table.play(0, order(command, 0))).toEqual({
      robot: 0,
      command,
      ...pose,
      destroyed: [],
      dinosaursLeft: 0,
    });
    expect(poseOf(table.state.shared.robots, 0)).toEqual(pose);
  });

  test('an attack takes the four neighbours, across chunks, and no diagonal or robot', () => {
    const robots = [at(16, 16, 'N'), at(16, 17, 'N')];
    const table = open({ robots, dinosaurs: [at(15, 16), at(17, 16), at(16, 15), at(15, 15), at(14, 16)] });
    const { destroyed, dinosaursLeft } = table.join('Bolt').play(0, order('attack', 0));
    expect([destroyed, dinosaursLeft]).toEqual([[at(15, 16), at(17, 16), at(16, 15)], 2]);
    expect(dinosaursOn(table)).toEqual([at(14, 16), at(15, 15)]);
    expect([table.state.shared.robotCount, dinosaurs.score(table.view(0), 0)]).toEqual([2, 3]);
  });

  test.each([
    [order('forward', 0), 'off-grid'],
    [order('backward', 0), 'occupied'],
    [order('forward', 1), 'occupied'],
    [order('left', 2), 'not-found'],
    [order('left', -1), 'not-found'],
    [order('left', 2 ** 32), 'not-found'],
    [order('left'), 'invalid'],
    [order('fly', 0), 'invalid'],
    [{ type: 'place-robot', ...at(1, 0) }, 'occupied'],
    [{ type: 'place-dinosaur', ...at(0, 0) }, 'occupied'],
    [{ type: 'place-dinosaur', ...at(0, 50) }, 'off-grid'],
    [{ type: 'place-dinosaur', row: 3 }, 'invalid'],
  ])('refuses %j as %s', (action, code) => {
    const table = open({ robots: [at(0, 0, 'N'), at(0, 1, 'W')], dinosaurs: [at(1, 0)] }).join('Bolt');
    expect(refusalOf(() => table.play(0, action))).toBe(code);
  });

  test('finds the last free cell, and then is full', () => {
    const table = open({ rows: 100, cols: 100, robots: 4200, dinosaurs: 5799 }).join('Bolt');
    expect(table.play(0, { type: 'place-robot' }).robot).toBe(4200);
    const { shared } = table.state;
    const cells = [...robotsIn(shared, wholeOf(shared)), ...dinosaursOn(table)];
    expect(new Set(cells.map(({ row, col }) => `${row} ${col}`)).size).toBe(10_000);
    expect(refusalOf(() => table.play(0, { type: 'place-dinosaur' }))).toBe('full');
  });
});

test.each([
  [{ rows: 1 }, 'invalid', /options.rows.*2 to 1000/],
  [{ cols: 1001 }, 'invalid', /options.cols.*2 to 1000/],
  [{ rows: 2, cols: 2, robots: 2, dinosaurs: 3 }, 'invalid', /5 pieces do not fit on 4 cells/],
  [
    { robots: [at(1, 1)], dinosaurs: [at(0, 0), at(1, 1)] },
    'occupied',
    /dinosaurs.1: Two pieces are on \(1, 1\)/,
  ],
  [{ robots: [at(-1, 0)] }, 'off-grid', /robots.0: \(-1, 0\) is off the grid/],
  [{ robots: [at(0, 0), at(0, 1, 'up')] }, 'invalid', /1.facing/],
  [{ dinosaurs: Array(100_001).fill(null) }, 'invalid', /at most 100000/],
  [{ mode: 'hunt', dinosaurs: 0 }, 'invalid', /needs a dinosaur/],
  [{ mode: 'versus', dinosaurs: 7 }, 'invalid', /even count/],
  [{ seconds: 60 }, 'invalid', /for hunt only/],
])('bad options %# are refused with the cause', (options, code, cause) => {
  expect(refusalOf(() => open(options))).toBe(code);
  expect(() => open(options)).toThrow(cause);
});

describe('a hunt', () => {
  test('is started by its host, gives each seat one robot, and takes latecomers', () => {
    const table = open({ mode: 'hunt' }).join('Bolt', 'Nova');
    expect(refusalOf(() => table.play(0, order('left')))).toBe('not-started');
    expect(refusalOf(() => table.play(0, { type: 'start' }))).toBe('forbidden');
    table.play(HOST, { type: 'start' });
    expect(refusalOf(() => table.play(0, order('left', 1)))).toBe('forbidden');
    expect(refusalOf(() => table.play(0, { type: 'place-dinosaur' }))).toBe('forbidden');
    expect(table.join('Late').play(2, order('left'), 1).robot).toBe(2);
    table.timeOut();
    expect([table.now, table.state.outcome]).toEqual([1_300_000, { winner: null, reason: 'time' }]);
  });

  test('seats 60 at its opening, each on a cell of their own', () => {
    const newcomers = Array.from({ length: 60 }, (_, seat) => ({ name: `P${seat}`, key: null }));
    const options = { mode: 'hunt', rows: 8, cols: 8, dinosaurs: 4 };
    const { shared } = openRoom(
      dinosaurs,
      { options, seed: 's', hostKey: null, listed: false, newcomers },
      0,
    ).state;
    const cells = [...robotsIn(shared, wholeOf(shared)), ...cellsOf(shared.dinosaurs, wholeOf(shared))];
    expect(new Set(cells.map(({ row, col }) => `${row} ${col}`)).size).toBe(64);
  });

  test.each([
    [{ rows: 15, cols: 15, dinosaurs: 40 }, 40],
    [{ rows: 200, cols: 200, robots: [at(0, 0), at(0, 1), at(0, 2)], dinosaurs: [at(60, 50)] }, 1],
  ])('is cleared by bots: %j', (options, total) => {
    const table = open({ mode: 'hunt', ...options }).join('A', 'B', 'C');
    table.play(HOST, { type: 'start' });
    playOut(table, ['easy', 'medium', 'perfect']);
    expect(table.state.outcome.reason).toBe('cleared');
    expect(table.state.shared.scores.reduce((sum, score) => sum + score)).toBe(total);
  });
});

describe('versus', () => {
  test('a second mover who copies the first always draws', () => {
    for (let seed = 0; seed < 30; seed++) {
      const table = open({ mode: 'versus', rows: 6, cols: 7, dinosaurs: 16 }, `${seed}`).join('A', 'B');
      const random = new Random(`${seed}`);
      while (table.state.status === 'running') {
        const { command } = dinosaurs.choose(table.view(0), 0, 'medium', random);
        table.play(0, order(command));
        table.play(1, order(command));
      }
      expect(table.state.outcome.winner).toBeNull();
    }
  });

  test('alternates, stops at its turn limit, and goes to the higher score', () => {
    const table = open({ mode: 'versus', turns: 25 }).join('A', 'B');
    expect(refusalOf(() => table.play(1, order('left')))).toBe('not-your-turn');
    while (table.state.status === 'running') {
      table.play(0, order('left'));
      table.play(1, dinosaurs.choose(table.view(1), 1, 'perfect', new Random('bot')));
    }
    expect([table.state.turn, table.state.outcome]).toEqual([50, { winner: 1, reason: 'turn-limit' }]);
  });

  test('is what a contest is played as, with a clock and no bot', () => {
    const options = [{ mode: 'hunt' }, { mode: 'versus', rows: 5, opponent: 'easy', turnSeconds: null }];
    const contests = options.map(
      (given) => open(dinosaurs.contestOptions(given)).join('A', 'B').state.shared,
    );
    expect(contests).toMatchObject([
      { mode: 'versus', seconds: 30 },
      { rows: 5, seconds: 30 },
    ]);
  });

  test('three missed turns in a row lose', () => {
    const table = open({ mode: 'versus' }).join('A', 'B');
    for (const misses of [true, true, false, true, true]) {
      if (misses) table.timeOut();
      else table.play(0, order('left'));
      table.play(1, order('left'));
    }
    table.timeOut();
    expect(table.state.outcome).toEqual({ winner: 1, reason: 'timeout' });
  });
});

test('the nearest dinosaur is found however far it is, and not taken for one in a near corner', () => {
  const nearest = (cells) =>
    nearestDinosaur(open({ rows: 1000, cols: 1000, dinosaurs: cells }).state.shared, at(0, 0));
  expect([[at(999, 999)], [at(8, 8), at(0, 12)], []].map(nearest)).toEqual([
    at(999, 999),
    at(0, 12),
    undefined,
  ]);
});
