import type { Facing } from '@tiny-robots/games/grid/view';

export const ARROW_KEYS: Partial<Record<string, Facing>> = {
  ArrowUp: 'N',
  ArrowRight: 'E',
  ArrowDown: 'S',
  ArrowLeft: 'W',
};

/** Whether the key is the browser's, or that of the control that has the focus. */
export function isTaken({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const presses = key === ' ' || key === 'Enter';
  return (
    ctrlKey ||
    metaKey ||
    altKey ||
    target instanceof HTMLInputElement ||
    (presses && target instanceof HTMLButtonElement)
  );
}
