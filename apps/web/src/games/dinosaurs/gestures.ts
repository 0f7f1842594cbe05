import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** In pixels of the element. */
export interface Gestures {
  drag(x: number, y: number): void;
  zoom(factor: number, x: number, y: number): void;
  tap(x: number, y: number): void;
}

const WOBBLE_PIXELS = 6;
const WHEEL_TO_DOUBLE = 350;

/** One pointer drags or taps, two pinch, and the wheel zooms. */
export function gestures(handle: Gestures): Attachment<HTMLElement> {
  return (element) => {
    const pointers = new Map<number, { x: number; y: number }>();
    let travelled = 0;

    function move({ pointerId, offsetX: x, offsetY: y }: PointerEvent): void {
      const last = pointers.get(pointerId);
      if (!last) return;
      pointers.set(pointerId, { x, y });
      travelled += Math.hypot(x - last.x, y - last.y);
      if (travelled <= WOBBLE_PIXELS) return;
      handle.drag((x - last.x) / pointers.size, (y - last.y) / pointers.size);
      const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
      if (!other) return;
      const factor =
        Math.hypot(x - other.x, y - other.y) / Math.max(1, Math.hypot(last.x - other.x, last.y - other.y));
      handle.zoom(factor, (x + other.x) / 2, (y + other.y) / 2);
    }

    function wheel(event: WheelEvent): void {
      event.preventDefault();
      handle.zoom(2 ** (-event.deltaY / WHEEL_TO_DOUBLE), event.offsetX, event.offsetY);
    }

    const stops = [
      on(element, 'pointerdown', ({ pointerId, button, offsetX: x, offsetY: y }) => {
        if (button !== 0) return;
        element.setPointerCapture(pointerId);
        travelled = pointers.size > 0 ? Infinity : 0;
        pointers.set(pointerId, { x, y });
      }),
      on(element, 'pointermove', move),
      on(element, 'pointerup', ({ pointerId, offsetX, offsetY }) => {
        if (pointers.delete(pointerId) && travelled <= WOBBLE_PIXELS) handle.tap(offsetX, offsetY);
      }),
      on(element, 'pointercancel', ({ pointerId }) => pointers.delete(pointerId)),
      on(element, 'wheel', wheel, { passive: false }),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
