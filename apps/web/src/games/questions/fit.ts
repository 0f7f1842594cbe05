const STEP = 0.94;
const SMALLEST_PX = 16;

/** Shrinks the type of `text` until its `frame` ends on the screen, since nobody scrolls a projector. */
export function fitToScreen(frame: HTMLElement, text: HTMLElement): void {
  const overhang = (): number => frame.getBoundingClientRect().bottom + scrollY - innerHeight;
  text.style.fontSize = '';
  let size = parseFloat(getComputedStyle(text).fontSize);
  let before = Infinity;
  // The overhang stops falling once something other than the text sets the frame's height.
  for (let now = overhang(); now > 0 && now < before && size > SMALLEST_PX; now = overhang()) {
    before = now;
    size = Math.max(SMALLEST_PX, size * STEP);
    text.style.fontSize = `${size}px`;
  }
}
