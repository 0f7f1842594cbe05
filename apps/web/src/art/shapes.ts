// Path data for the plain shapes that the drawings are built from.

export function circle(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

export function box(x: number, y: number, width: number, height: number, r: number): string {
  const [across, down] = [width - 2 * r, height - 2 * r];
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  return `M${x + r} ${y}h${across}${corner(r, r)}v${down}${corner(-r, r)}h${-across}${corner(-r, -r)}v${-down}${corner(r, -r)}z`;
}

function ring(x: number, y: number, corners: number, radiusAt: (corner: number) => number): string {
  const points = Array.from({ length: corners }, (_, corner) => {
    const [angle, r] = [(2 * Math.PI * corner) / corners, radiusAt(corner)];
    return `${(x + r * Math.sin(angle)).toFixed(1)} ${(y - r * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${points.join('L')}z`;
}

export function star(x: number, y: number, outer: number, inner: number, points: number): string {
  return ring(x, y, 2 * points, (corner) => (corner % 2 ? inner : outer));
}

export function gear(x: number, y: number, r: number, teeth: number): string {
  return ring(x, y, 4 * teeth, (corner) => (corner % 4 < 2 ? r : 0.74 * r));
}

/** An outlined shape and its paint. Without paint it is an ink line; with a width, a painted tube. */
export type Shape = readonly [path: string, paint?: string, tubeWidth?: number];

export const STEEL = '#c9d0ea';
export const IRON = '#757ca8';
export const INK = 'var(--ink)';
export const PAPER = 'var(--paper)';
export const YELLOW = 'var(--energy)';
export const BLUE = 'var(--shield)';
export const RED = '#ff6a5c';
export const GREEN = 'var(--mint)';
export const PURPLE = '#b78bff';
