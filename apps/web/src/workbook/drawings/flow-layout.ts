import dagre from '@dagrejs/dagre';
import type { FlowStep, StepKind } from '@tiny-robots/classroom/workbook';

interface Point {
  x: number;
  y: number;
}

export interface Shape extends Point {
  kind: StepKind | 'start';
  width: number;
  height: number;
  lines: string[];
}

export interface Chart {
  left: number;
  top: number;
  width: number;
  height: number;
  shapes: Shape[];
  arrows: { path: string; label: string; at: Point }[];
}

export const STEP_PAINTS = {
  start: 'var(--mint)',
  step: 'var(--shield)',
  decision: 'var(--energy)',
  end: 'var(--combo)',
};

export const LINE_HEIGHT = 17;
const LETTER_WIDTH = 7.8;
/** Room for a yes or a no on the outermost arrow. */
const MARGIN = 18;

function wrap(text: string, letters: number): string[] {
  return text.match(new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)|\\S{${letters}}`, 'gu')) ?? ['…'];
}

function shapeOf(kind: Shape['kind'], text: string, across: boolean): Shape {
  const lines = wrap(text, across ? 10 : kind === 'decision' ? 13 : 20);
  const width = Math.max(...lines.map(({ length }) => length)) * LETTER_WIDTH;
  const height = lines.length * LINE_HEIGHT;
  const size =
    kind === 'decision'
      ? { width: width * 1.35 + 34, height: height * 1.7 + 32 }
      : { width: width + 26, height: height + 18 };
  return { kind, lines, ...size, x: 0, y: 0 };
}

/** Dagre ends an arrow on a shape's box, which is wide of a diamond. */
function onOutline(shape: Shape, onBox: Point): Point {
  if (shape.kind !== 'decision') return onBox;
  const [across, down] = [onBox.x - shape.x, onBox.y - shape.y];
  const reach = (2 * Math.abs(across)) / shape.width + (2 * Math.abs(down)) / shape.height;
  return { x: shape.x + across / reach, y: shape.y + down / reach };
}

/** Through the points, with its corners rounded. */
function curveThrough(points: Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      if (!before || !after) return `${before ? 'L' : 'M'}${x} ${y}`;
      return `L${(before.x + x) / 2} ${(before.y + y) / 2}Q${x} ${y} ${(after.x + x) / 2} ${(after.y + y) / 2}`;
    })
    .join('');
}

export function layOut(steps: readonly FlowStep[], across: boolean): Chart {
  const links = [
    { from: 0, to: 1, way: 'next' },
    ...steps.flatMap(({ arrows }, index) =>
      arrows.map(({ way, to }) => ({ from: index + 1, to: to + 1, way })),
    ),
  ];
  const shapes = [
    shapeOf('start', 'Start', across),
    ...steps.map(({ kind, text }) => shapeOf(kind, text, across)),
  ];
  if (links.some(({ to }) => to === shapes.length)) shapes.push(shapeOf('end', 'End', across));

  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({
    rankdir: across ? 'LR' : 'TB',
    ranksep: across ? 20 : 28,
    nodesep: across ? 50 : 24,
    edgesep: 22,
  });
  shapes.forEach((shape, index) => graph.setNode(`${index}`, shape));
  const edges = links.map(({ from, to, way }) => {
    const size = way === 'next' ? { width: 0, height: 0 } : { width: 28, height: 18 };
    const legOf = (start: string, end: string): Point & { points: Point[] } => {
      const leg = { ...size, labelpos: 'c', weight: to === from + 1 ? 4 : 1, x: 0, y: 0, points: [] };
      graph.setEdge(start, end, leg, way);
      return leg;
    };
    // Dagre draws an arrow from a shape to itself outside the picture, so it goes by way of a point.
    const turn = `${from} ${way}`;
    if (from === to) graph.setNode(turn, { width: 1, height: 1 });
    const out = legOf(`${from}`, from === to ? turn : `${to}`);
    return {
      out,
      back: from === to ? legOf(turn, `${to}`) : undefined,
      from: shapes[from] as Shape,
      to: shapes[to] as Shape,
      way,
    };
  });
  dagre.layout(graph);

  const arrows = edges.map(({ out, back, from, to, way }) => {
    const points = [...out.points, ...(back?.points.slice(1) ?? [])];
    const ended = points.map((point, index) =>
      index === 0 ? onOutline(from, point) : index === points.length - 1 ? onOutline(to, point) : point,
    );
    return { path: curveThrough(ended), label: way === 'next' ? '' : way, at: { x: out.x, y: out.y } };
  });
  // The size that Dagre gives leaves out arrows which swing wide.
  const bends = edges.flatMap(({ out, back }) => [...out.points, ...(back?.points ?? [])]);
  const corners = shapes.flatMap(({ x, y, width, height }) =>
    [-0.5, 0.5].map((side) => ({ x: x + side * width, y: y + side * height })),
  );
  const [left, width] = span([...bends, ...corners].map(({ x }) => x));
  const [top, height] = span([...bends, ...corners].map(({ y }) => y));
  return { left, top, width, height, shapes, arrows };
}

function span(values: number[]): [start: number, length: number] {
  const start = Math.min(...values) - MARGIN;
  return [start, Math.max(...values) + MARGIN - start];
}
