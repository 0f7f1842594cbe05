import { STEP_KINDS, stepsOf } from '@tiny-robots/classroom/workbook';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from './flow-layout.ts';

const target = fc.nat(9).map(String);
const step = fc.record({
  kind: fc.constantFrom(...STEP_KINDS),
  text: fc.string(),
  next: target,
  yes: target,
  no: target,
});

test('any tangle of steps is drawn, with every shape and arrow inside the picture', () => {
  fc.assert(
    fc.property(fc.array(step, { maxLength: 8 }), fc.boolean(), (steps, across) => {
      const entries = steps.flatMap((each, id) =>
        Object.entries({ ...each, at: `${id}` }).map(([name, value]) => [`game1.step.${id}.${name}`, value]),
      );
      const { left, top, width, height, shapes, arrows } = layOut(
        stepsOf(Object.fromEntries(entries), 1),
        across,
      );
      const bends = arrows.flatMap(({ path }) =>
        [...path.matchAll(/[ML](\S+) ([^LQ]+)/g)].map(([, x, y]) => ({ x: +x, y: +y })),
      );
      const outside = [...shapes, ...bends].filter(
        ({ x, y }) => !(x > left && x < left + width && y > top && y < top + height),
      );
      expect(outside).toEqual([]);
    }),
    { numRuns: 200 },
  );
});
