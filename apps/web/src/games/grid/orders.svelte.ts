const KEPT_MS = 400;
const MOST_KEPT = 3;

/**
 * Runs orders one at a time, each once `isReady`. A quick player's next key comes before the last is answered,
 * so it is kept, but only for a moment: it must not land on a board that has since changed.
 */
export function orderQueue(isReady: () => boolean): (order: () => void) => void {
  let waiting: { order: () => void; at: number }[] = [];

  function runNext(): void {
    waiting = waiting.filter(({ at }) => performance.now() - at < KEPT_MS);
    while (isReady() && waiting.length > 0) waiting.shift()?.order();
  }

  $effect(() => {
    if (isReady()) queueMicrotask(runNext);
  });
  return (order) => {
    waiting = [...waiting, { order, at: performance.now() }].slice(-MOST_KEPT);
    runNext();
  };
}
