import { robotsIn, type Field } from '@tiny-robots/games/dinosaurs/view';
import { holds, indexOf, type Area, type Cell, type Size } from '@tiny-robots/games/grid/view';

const ARROWS = { N: '↑', E: '→', S: '↓', W: '←' };

const range = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, step) => first + step);

/** A window of a board as a plain table, with links to the next ones. It holds only numbers, and no user's text. */
export function gridPage(field: Field, area: Area, stride: Size): string {
  const robots = new Map(robotsIn(field, area).map((robot) => [indexOf(field, robot), robot]));
  const columns = range(area.col, area.cols);

  function cell(at: Cell): string {
    const robot = robots.get(indexOf(field, at));
    if (!robot) return holds(field.dinosaurs, at) ? '<td title="Dinosaur">D</td>' : '<td></td>';
    const { id, facing } = robot;
    return `<td title="Robot ${id}, facing ${facing}">R${id}&nbsp;${ARROWS[facing]}${facing}</td>`;
  }

  const head = columns.map((col) => `<th scope="col">${col}</th>`).join('');
  const body = range(area.row, area.rows).map(
    (row) => `<tr><th scope="row">${row}</th>${columns.map((col) => cell({ row, col })).join('')}</tr>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Robots vs Dinosaurs</title>
<main>
<h1>Robots vs Dinosaurs</h1>
<p>${field.rows}×${field.cols} cells. Robots: ${field.robotCount}. Dinosaurs: ${field.dinosaursLeft}.
D is a dinosaur, and R is a robot with its id and facing.</p>
${links(field, area, stride)}
<table border="1" cellpadding="4" style="border-collapse: collapse; text-align: center">
<caption>Rows ${area.row}–${area.row + area.rows - 1}, columns ${area.col}–${area.col + area.cols - 1}</caption>
<thead><tr><th scope="col">Row</th>${head}</tr></thead>
<tbody>
${body.join('\n')}
</tbody>
</table>
</main>
</html>
`;
}

function links(field: Field, { row, col }: Cell, { rows, cols }: Size): string {
  const link = (label: string, top: number, left: number): string =>
    `<a href="?row=${Math.max(0, top)}&amp;col=${Math.max(0, left)}&amp;rows=${rows}&amp;cols=${cols}">${label}</a>`;
  const ways = [
    row > 0 && link('Up', row - rows, col),
    row + rows < field.rows && link('Down', row + rows, col),
    col > 0 && link('Left', row, col - cols),
    col + cols < field.cols && link('Right', row, col + cols),
  ].filter(Boolean);
  return ways.length > 0 ? `<nav aria-label="Other windows">${ways.join(' · ')}</nav>` : '';
}
