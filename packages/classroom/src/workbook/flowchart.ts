import { LIMITS } from '@tiny-robots/protocol/limits';
import { choiceAt, gameKey, textAt, type Entries, type GameNumber } from './entries.ts';

export const STEP_KINDS = ['step', 'decision', 'end'] as const;
export type StepKind = (typeof STEP_KINDS)[number];
export type Way = 'next' | 'yes' | 'no';

const WAYS: Record<StepKind, Way[]> = { step: ['next'], decision: ['yes', 'no'], end: [] };

export interface FlowStep {
  id: string;
  /** Its entries are this key, a dot, and `at`, `kind`, `text` or a way. */
  key: string;
  /** Steps stand in order of this number. One without it has been removed. */
  at: number;
  kind: StepKind;
  text: string;
  /** `to` counts from 0, and one past the last step is the end. */
  arrows: { way: Way; to: number; isChosen: boolean }[];
}

export const stepKey = (game: GameNumber, id: string): string => gameKey(game, `step.${id}`);

export function stepsOf(entries: Entries, game: GameNumber): FlowStep[] {
  const prefix = stepKey(game, '');
  const placed = Object.keys(entries)
    .filter((key) => key.startsWith(prefix) && key.endsWith('.at') && entries[key])
    .map((key) => ({ id: key.slice(prefix.length, -'.at'.length), at: Number(entries[key]) || 0 }))
    .sort((first, second) => first.at - second.at || (first.id < second.id ? -1 : 1))
    // Each teammate can add the last steps at the same moment, and none of those should vanish.
    .slice(0, LIMITS.flowchartSteps * 2);
  return placed.map(({ id, at }, index) => {
    const key = stepKey(game, id);
    const kind = choiceAt(entries, `${key}.kind`, STEP_KINDS) ?? 'step';
    const arrows = WAYS[kind].map((way) => {
      const chosen = placed.findIndex((step) => step.id === entries[`${key}.${way}`]);
      return { way, to: chosen < 0 ? index + 1 : chosen, isChosen: chosen >= 0 };
    });
    return { id, key, at, kind, text: textAt(entries, `${key}.text`), arrows };
  });
}

/** What a program that followed the chart would trip over. */
export function faultsOf(steps: readonly FlowStep[]): string[] {
  const reached = reachedFrom(0, steps);
  const faults = steps.flatMap(({ arrows: [yes, no] }, index) => {
    if (!reached.has(index)) return `No arrow from the start leads to step ${index + 1}.`;
    return no && yes?.to === no.to ? `Yes and no go the same way at step ${index + 1}.` : [];
  });
  const trapped = [...reached].find(
    (from) => ![...reachedFrom(from, steps)].some((index) => (steps[index]?.kind ?? 'end') === 'end'),
  );
  if (trapped === undefined) return faults;
  const from = trapped === 0 ? '' : ` once it reaches step ${trapped + 1}`;
  return [...faults, `This game never ends${from}: no arrow leads out of its loop.`];
}

function reachedFrom(first: number, steps: readonly FlowStep[]): Set<number> {
  const reached = new Set([first]);
  for (const index of reached) for (const { to } of steps[index]?.arrows ?? []) reached.add(to);
  return reached;
}
