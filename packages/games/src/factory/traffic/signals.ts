import type { Random } from '@tiny-robots/engine';
import type { Level } from '../mechanics/frame.ts';
import { quizGame } from '../mechanics/quiz.ts';
import { readChoice } from '../mechanics/reading.ts';

export interface SignalsBoard {
  /** Counted from 1 along the street. */
  junction: number;
  light: 'green' | 'amber' | 'red';
  hazard: 'walker' | 'ambulance' | 'school' | null;
}

const ORDERS = ['GO', 'SLOW', 'STOP'];
const NEXT_LIGHT = { green: 'green', amber: 'red', red: 'green' } as const;

function orderFor({ light, hazard }: SignalsBoard): [order: string, why: string] {
  if (light === 'red') return ['STOP', 'Red always means stop.'];
  if (hazard === 'walker') return ['STOP', 'Stop for someone on the crossing, whatever the light says.'];
  if (hazard === 'ambulance') return ['STOP', 'Stop and let an ambulance through, whatever the light says.'];
  if (light === 'amber') return ['SLOW', 'Amber comes before red, so slow down and stop.'];
  return hazard === 'school'
    ? ['SLOW', 'Go slowly past a school, even on green.']
    : ['GO', 'Green and a clear road mean go.'];
}

/** The car waits at a junction while its light changes, and moves on once it may. */
function following(last: SignalsBoard | null, level: Level, random: Random): SignalsBoard {
  const hazard = random.pick(
    ([[null], [null, null, 'walker'], [null, null, 'walker', 'ambulance', 'school']] as const)[level],
  );
  if (last && (last.light !== 'green' || orderFor(last)[0] === 'STOP')) {
    return { junction: last.junction, light: NEXT_LIGHT[last.light], hazard };
  }
  return {
    junction: (last?.junction ?? 0) + 1,
    light: random.pick(['green', 'amber', 'red'] as const),
    hazard,
  };
}

export const signals = quizGame<SignalsBoard>({
  id: 'signals',
  rounds: 12,
  needed: [9, 10, 11],
  clock: { per: 'round', seconds: [15, 8, 4] },
  ask({ level, round, throughout }) {
    const random = throughout();
    let shown = following(null, level, random);
    for (let passed = 1; passed < round; passed++) shown = following(shown, level, random);
    const [answer, why] = orderFor(shown);
    // Many highway codes say to stop at amber, so that is right too.
    return { shown, answer, also: shown.light === 'amber' ? ['STOP'] : [], why };
  },
  read: (text) => readChoice(text, ORDERS),
  guess: ({ light }) => ({ green: 'GO', amber: 'SLOW', red: 'STOP' })[light],
});
