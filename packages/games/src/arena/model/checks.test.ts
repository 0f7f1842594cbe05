import { describe, expect, test } from 'vitest';
import { Arena, MatchFinishedError, Move, NotEnoughEnergyError, Robot } from './index.ts';

const jab = new Move('Jab', 2, 3);
const spark = new Move('Spark', 1, 2);
const tap = new Move('Tap', 0, 1);
const robot = (name, energy, shield) => new Robot(name, { energy, shield });
const points = (...robots) => robots.flatMap(({ energy, shield }) => [energy, shield]);
const summary = ({ impact, combo, energyLeft, shieldLeft, status }) => [
  impact,
  combo,
  energyLeft,
  shieldLeft,
  status,
];

describe('the thirty checks: moves', () => {
  const pulse = new Move(' Pulse ', 2, 3);

  test('1: equal by its trimmed fields', () => {
    expect(pulse.equals(new Move('Pulse', 2, 3))).toBe(true);
    expect(
      [new Move('Pulsar', 2, 3), new Move('Pulse', 1, 3), new Move('Pulse', 2, 4)].some((move) =>
        move.equals(pulse),
      ),
    ).toBe(false);
  });
  test('2: found by value', () =>
    expect([jab, new Move('Pulse', 2, 3)].findIndex((move) => move.equals(pulse))).toBe(1));
  test('3: cannot be renamed', () => expect(() => (pulse.name = 'Other')).toThrow(TypeError));
  test.each([
    ['4: a blank name', '  ', 1, 1],
    ['5: a negative cost', 'Jab', -1, 1],
    ['6: a negative impact', 'Jab', 1, -1],
    ['7: no cost and no impact', 'Jab', 0, 0],
  ])('%s is refused', (_check, ...fields) => expect(() => new Move(...fields)).toThrow(RangeError));
});

describe('the thirty checks: robots', () => {
  const fresh = () => robot(' Bolt ', 10, 8);
  function worn() {
    const bolt = fresh();
    bolt.spendEnergy(3);
    bolt.absorbImpact(20);
    return bolt;
  }

  test('8: reads back', () => expect([fresh().name, ...points(fresh())]).toEqual(['Bolt', 10, 8]));
  test('9: is active', () => expect(fresh().active).toBe(true));
  test('10: spends', () => expect(fresh().spendEnergy(3)).toBe(7));
  test('11: absorbs down to 0', () => expect([fresh().absorbImpact(20), worn().active]).toEqual([0, false]));
  test('12: cannot overspend', () => expect(() => worn().spendEnergy(8)).toThrow(RangeError));
  test('13: and trying changes nothing', () => {
    const bolt = worn();
    expect(() => bolt.spendEnergy(8)).toThrow();
    expect(points(bolt)).toEqual([7, 0]);
  });
  test('14: cannot absorb less than 0', () => expect(() => worn().absorbImpact(-1)).toThrow(RangeError));
  test('15: energy cannot be assigned', () => expect(() => (worn().energy = 20)).toThrow(TypeError));
});

describe('the thirty checks: the arena', () => {
  function after(turns) {
    const [bolt, nova] = [robot('Bolt', 8, 8), robot('Nova', 8, 8)];
    const arena = new Arena(bolt, nova);
    const results = [jab, spark, jab, spark, jab].slice(0, turns).map((move) => arena.playTurn(move));
    return { arena, bolt, nova, result: results.at(-1) };
  }
  const uneven = () => new Arena(robot('Weak', 1, 4), robot('Strong', 4, 4));

  test('16: one robot cannot fill both sides', () => {
    const echo = new Robot('Echo');
    expect(() => new Arena(echo, echo)).toThrow(RangeError);
  });
  test('17: nor can one name', () =>
    expect(() => new Arena(new Robot('Echo'), new Robot(' Echo '))).toThrow(RangeError));
  test('18: left moves first', () => {
    const { arena, bolt } = after(0);
    expect(arena.currentRobot).toBe(bolt);
    expect(arena.winner).toBeNull();
  });
  test('19: a result, with its fields in order', () => {
    expect(JSON.stringify(after(1).result)).toBe(
      '{"actor":"Bolt","target":"Nova","move":"Jab","impact":3,"combo":false,"energyLeft":6,"shieldLeft":5,"status":"running"}',
    );
  });
  test('20: the robots agree, and the move passes', () => {
    const { arena, bolt, nova } = after(1);
    expect(points(bolt, nova)).toEqual([6, 8, 8, 5]);
    expect(arena.currentRobot).toBe(nova);
  });
  test('21: a result cannot be changed', () => expect(() => (after(1).result.impact = 9)).toThrow(TypeError));
  test('22: the answer', () => expect(summary(after(2).result)).toEqual([2, false, 7, 6, 'running']));
  test('23: an unaffordable move changes nothing', () => {
    const { arena, bolt, nova } = after(2);
    expect(() => arena.playTurn(new Move('Nova Beam', 99, 1))).toThrow(NotEnoughEnergyError);
    expect(points(bolt, nova)).toEqual([6, 6, 7, 5]);
    expect(arena.playTurn(jab)).toMatchObject({ actor: 'Bolt', combo: true });
  });
  test('24: a combo', () => expect(summary(after(3).result)).toEqual([4, true, 4, 1, 'running']));
  test('25: each robot has its own', () =>
    expect(summary(after(4).result)).toEqual([3, true, 6, 3, 'running']));
  test('26: it does not stack, and the knockout ends the match', () => {
    const { arena, nova, result } = after(5);
    expect(summary(result)).toEqual([4, true, 2, 0, 'finished']);
    expect([arena.winner, nova.active, arena.currentRobot.name]).toEqual(['Bolt', false, 'Nova']);
  });
  test('27: a finished match takes no turn', () => {
    const { arena, bolt, nova } = after(5);
    expect(() => arena.playTurn(tap)).toThrow(MatchFinishedError);
    expect([...points(bolt, nova), arena.currentRobot.name]).toEqual([2, 3, 6, 0, 'Nova']);
  });
  test('28: arenas share nothing', () => {
    const second = new Arena(robot('Bolt', 4, 4), robot('Nova', 4, 4));
    after(5);
    expect(summary(second.playTurn(jab))).toEqual([3, false, 2, 1, 'running']);
  });
  test('29: a refused first move', () => {
    const arena = uneven();
    expect(() => arena.playTurn(new Move('Heavy', 2, 2))).toThrow(NotEnoughEnergyError);
    expect([arena.currentRobot.name, ...points(arena.currentRobot)]).toEqual(['Weak', 1, 4]);
  });
  test('30: leaves no trace', () => {
    const arena = uneven();
    expect(() => arena.playTurn(new Move('Heavy', 2, 2))).toThrow();
    expect(summary(arena.playTurn(tap))).toEqual([1, false, 1, 3, 'running']);
    expect(arena.currentRobot.name).toBe('Strong');
  });
});

test('the variation: Guard Tap hits for 1, 2, and 1 again after another move', () => {
  const guardTap = new Move('Guard Tap', 0, 1);
  const arena = new Arena(robot('Bolt', 20, 20), robot('Nova', 20, 20));
  const impacts = [guardTap, guardTap, spark, guardTap].map(
    (move) => [arena.playTurn(move), arena.playTurn(tap)][0].impact,
  );
  expect(impacts).toEqual([1, 2, 2, 1]);
});

test.each([true, 1.5, '2', null, NaN])('%j is no whole number', (value) => {
  expect(() => new Move('Jab', value, 1)).toThrow(TypeError);
  expect(() => robot('Bolt', 5, value)).toThrow(TypeError);
  expect(() => new Robot('Bolt').spendEnergy(value)).toThrow(TypeError);
});

test('robots start from 1 to 20, and at 10 by default', () => {
  expect(points(new Robot('Bolt'), robot('Nova', 1, 20))).toEqual([10, 10, 1, 20]);
  expect(() => robot('Bolt', 0, 5)).toThrow(RangeError);
  expect(() => robot('Bolt', 5, 21)).toThrow(RangeError);
});
