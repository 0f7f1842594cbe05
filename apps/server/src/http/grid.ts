import { robotsIn, type Field } from '@tiny-robots/games/dinosaurs/view';
import { cellsOf, FACINGS, type Area } from '@tiny-robots/games/grid/view';
import { LIMITS, parse, Refusal } from '@tiny-robots/protocol';
import { z } from 'zod';
import { gridPage } from './grid-page.ts';
import type { Route } from './routes.ts';

const USUAL_WINDOW = 50;

const corner = z.coerce.number().int().min(0).default(0);
const span = z.coerce.number().int().min(1).max(LIMITS.gridSide.max).optional();
const windowQuery = z.object({
  row: corner.describe("The window's top row"),
  col: corner.describe("The window's left column"),
  rows: span.describe(`The window's height: all in JSON, and ${USUAL_WINDOW} in HTML, if left out`),
  cols: span.describe("The window's width"),
});

const cell = z.object({ row: z.int(), col: z.int() });
const board = z.object({
  rows: z.int(),
  cols: z.int(),
  robots: z.array(cell.extend({ id: z.int(), facing: z.enum(FACINGS) })),
  dinosaurs: z.array(cell),
});

/** The part of the window that lies on the grid. */
function windowOn(field: Field, query: z.infer<typeof windowQuery>, usualSpan: number): Area {
  const { row, col, rows = usualSpan, cols = usualSpan } = query;
  if (row >= field.rows || col >= field.cols) {
    throw new Refusal('off-grid', `The window starts off the grid, which is ${field.rows}×${field.cols}.`);
  }
  return { row, col, rows: Math.min(rows, field.rows - row), cols: Math.min(cols, field.cols - col) };
}

export const gridRoute: Route = {
  method: 'get',
  path: '/api/rooms/:room/grid',
  summary: 'Read a Robots vs Dinosaurs board, as JSON or, for `Accept: text/html`, as a table',
  bearer: 'optional',
  query: windowQuery,
  reply: board,
  async handle(call): Promise<z.infer<typeof board> | undefined> {
    const query = parse(windowQuery, call.request.query);
    const { room } = await call.access();
    if (room.game.id !== 'dinosaurs') throw new Refusal('not-found', `${room.game.title} has no such grid.`);
    const field = room.stored.state.shared as Field;
    if (call.request.accepts('json', 'html') === 'html') {
      const area = windowOn(field, query, USUAL_WINDOW);
      if (Math.max(area.rows, area.cols) > LIMITS.gridWindow) {
        throw new Refusal('too-large', `A table shows at most ${LIMITS.gridWindow} rows and columns.`);
      }
      call.sendPage(
        gridPage(field, area, { rows: query.rows ?? USUAL_WINDOW, cols: query.cols ?? USUAL_WINDOW }),
      );
      return undefined;
    }
    const area = windowOn(field, query, LIMITS.gridSide.max);
    const { rows, cols } = field;
    return { rows, cols, robots: robotsIn(field, area), dinosaurs: cellsOf(field.dinosaurs, area) };
  },
};
