// What pieces do, whatever the mode. Each function reads `field` and writes to `draft`, which is its draft.
import type { Random } from '@tiny-robots/engine';
import { LIMITS, Refusal } from '@tiny-robots/protocol';
import { cellAt, cellName, FACINGS, indexOf, type Cell, type Pose } from '../grid/cells.ts';
import { freeCellDrawer } from '../grid/chance.ts';
import { refuseIfOffGrid } from '../grid/checks.ts';
import { forEachCell, mark, wholeOf } from '../grid/layer.ts';
import { poseOf, setPose } from './robots.ts';
import { contentOf, isStep, poseAfter, robotsIn, targetsOf } from './view.ts';
import type { Command, CommandResult, DinosaursResult, Field } from './view.ts';

/** Guesses before the free cells are listed, which only a nearly full board needs. */
const GUESSES = 200;

function refuseUnlessFree(field: Field, cell: Cell): void {
  refuseIfOffGrid(field, cell);
  const content = contentOf(field, cell);
  if (content !== 'free') throw new Refusal('occupied', `A ${content} is on ${cellName(cell)}.`);
}

function freeCell(field: Field, { row, col }: Partial<Pose>, random: Random): Cell {
  if (row !== undefined && col !== undefined) {
    refuseUnlessFree(field, { row, col });
    return { row, col };
  }
  const cells = field.rows * field.cols;
  if (field.robotCount + field.dinosaursLeft === cells) {
    throw new Refusal('full', `All ${cells} cells are taken.`);
  }
  for (let guess = 0; guess < GUESSES; guess++) {
    const cell = cellAt(field, random.below(cells));
    if (contentOf(field, cell) === 'free') return cell;
  }
  const taken = new Uint8Array(cells);
  forEachCell(field.dinosaurs, wholeOf(field), (row, col) => (taken[row * field.cols + col] = 1));
  for (const robot of robotsIn(field, wholeOf(field))) taken[indexOf(field, robot)] = 1;
  return cellAt(field, freeCellDrawer(taken, random)());
}

export function placeRobot(
  draft: Field,
  field: Field,
  wanted: Partial<Pose>,
  random: Random,
): DinosaursResult {
  const robot = field.robotCount;
  if (robot >= LIMITS.gridPieces) {
    throw new Refusal('too-large', `A grid takes at most ${LIMITS.gridPieces} robots.`);
  }
  const pose = { ...freeCell(field, wanted, random), facing: wanted.facing ?? random.pick(FACINGS) };
  setPose(draft.robots, draft.robotCount++, pose);
  if (draft.robotCells) mark(draft.robotCells, pose, true);
  return { placed: 'robot', robot, ...pose };
}

export function placeDinosaur(
  draft: Field,
  field: Field,
  wanted: Partial<Pose>,
  random: Random,
): DinosaursResult {
  const cell = freeCell(field, wanted, random);
  mark(draft.dinosaurs, cell, true);
  return { placed: 'dinosaur', ...cell, dinosaursLeft: ++draft.dinosaursLeft };
}

export function obey(draft: Field, field: Field, robot: number, command: Command): CommandResult {
  const from = poseOf(field.robots, robot);
  if (!from) {
    const known = field.robotCount ? `Ids run from 0 to ${field.robotCount - 1}.` : 'Place one first.';
    throw new Refusal('not-found', `There is no robot ${robot}. ${known}`);
  }
  const to = poseAfter(from, command);
  if (isStep(command)) {
    refuseUnlessFree(field, to);
    if (draft.robotCells) {
      mark(draft.robotCells, from, false);
      mark(draft.robotCells, to, true);
    }
  }
  if (command !== 'attack') setPose(draft.robots, robot, to);
  const destroyed = command === 'attack' ? targetsOf(field, from) : [];
  for (const cell of destroyed) mark(draft.dinosaurs, cell, false);
  const dinosaursLeft = (draft.dinosaursLeft = field.dinosaursLeft - destroyed.length);
  return { robot, command, ...to, destroyed, dinosaursLeft };
}
