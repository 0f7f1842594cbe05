import type { Level } from '../mechanics/frame.ts';
import { until } from '../mechanics/lists.ts';
import { quizGame } from '../mechanics/quiz.ts';
import { readChoice } from '../mechanics/reading.ts';

interface Readings<Value = number> {
  /** Per cent. */
  soil: Value;
  /** The chance of it, per cent. */
  rain: Value;
  /** Tonight, in degrees Celsius. */
  temperature: Value;
}

export interface FarmBoard {
  /** Null where a sensor is down. */
  readings: Readings<number | null>;
  /** The first that fits is the one to follow. */
  rules: { order: string; when: string }[];
}

interface Rule {
  order: string;
  when: string;
  from: Level;
  fits(readings: Readings): boolean;
}

const RULES: Rule[] = [
  { order: 'COVER', when: 'the night is below 3 °C', from: 1, fits: ({ temperature }) => temperature < 3 },
  {
    order: 'DRAIN',
    when: 'soil is above 80% and rain is above 50%',
    from: 2,
    fits: ({ soil, rain }) => soil > 80 && rain > 50,
  },
  {
    order: 'WATER',
    when: 'soil is below 30% and rain is below 60%',
    from: 0,
    fits: ({ soil, rain }) => soil < 30 && rain < 60,
  },
  { order: 'WAIT', when: 'none of the above is true', from: 0, fits: () => true },
];
const MEASURE = { order: 'MEASURE', when: 'a missing reading could change your choice' };

/** The rules that could apply, whatever the missing readings are. */
function possible({ soil, rain, temperature }: FarmBoard['readings'], rules: Rule[]): Rule[] {
  const span = (reading: number | null): number[] => (reading === null ? [0, 55, 100] : [reading]);
  const cases = span(soil).flatMap((wet) =>
    span(rain).flatMap((chance) =>
      span(temperature).map((heat) => ({ soil: wet, rain: chance, temperature: heat })),
    ),
  );
  return [...new Set(cases.map((readings) => rules.find((rule) => rule.fits(readings)) as Rule))];
}

export const farm = quizGame<FarmBoard>({
  id: 'farm',
  rounds: 7,
  ask({ level, random }) {
    const rules = RULES.filter(({ from }) => from <= level);
    const handbook = [...rules, MEASURE].map(({ order, when }) => ({ order, when }));
    const { order, when } = random.pick(handbook);
    const sensed = (reading: number): number | null => (random.below(5 - level) === 0 ? null : reading);
    const readings = until(
      () => ({
        soil: sensed(5 * random.between(1, 19)),
        rain: sensed(10 * random.between(0, 10)),
        temperature: level === 0 ? random.between(8, 20) : sensed(random.between(0, 14)),
      }),
      (drawn) => {
        const [only, other] = possible(drawn, rules);
        return (other ? MEASURE : only)?.order === order;
      },
    );
    const gap = Object.values(readings).includes(null) ? ' What is missing cannot change that.' : '';
    const why =
      order === MEASURE.order
        ? `MEASURE first: it could be ${possible(readings, rules)
            .map((rule) => rule.order)
            .join(' or ')}.`
        : `${order}, since ${order === 'WAIT' ? 'the crop needs nothing' : when}.${gap}`;
    return { shown: { readings, rules: handbook }, answer: order, why };
  },
  read: (text, { rules }) =>
    readChoice(
      text,
      rules.map(({ order }) => order),
    ),
  guess: ({ rules }, random) => random.pick(rules).order,
});
