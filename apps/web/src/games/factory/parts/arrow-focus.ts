import { on } from 'svelte/events';

/** For a CSS grid of buttons: the arrow keys move the focus to the next one that is not disabled. */
export function arrowFocus(grid: HTMLElement): () => void {
  return on(grid, 'keydown', (event) => {
    const columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
    const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!stride) return;
    event.preventDefault();
    const buttons = [...grid.querySelectorAll('button')];
    let next = buttons.indexOf(event.target as HTMLButtonElement) + stride;
    while (buttons[next]?.disabled) next += stride;
    buttons[next]?.focus();
  });
}
