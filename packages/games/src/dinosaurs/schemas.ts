import { botLevel, LIMITS } from '@tiny-robots/protocol';
import { z } from 'zod';
import { FACINGS, type Cell } from '../grid/cells.ts';
import { countedFirst } from '../grid/checks.ts';
import { waitingActions } from '../grid/waiting.ts';
import { COMMANDS, MODES, type DinosaursAction, type DinosaursTypes, type Mode } from './view.ts';

const { gridSide, gridPieces, gridSeconds, turnSeconds, versusTurns } = LIMITS;

const side = z.int(`A side is a whole number from ${gridSide.min} to ${gridSide.max}`);
const facing = z.enum(FACINGS).optional();
const place = { row: z.int().optional(), col: z.int().optional() };
const isWhole = ({ row, col }: Partial<Cell>): boolean => (row === undefined) === (col === undefined);
const HALF_A_PLACE = 'Give both row and col, or neither for a random free cell';

/** A number or a list. Each is checked as what it is, so that a refusal names the faulty piece. */
function pieces<Piece>(piece: z.ZodType<Piece>, most: number): z.ZodType<number | Piece[]> {
  const either = z.union([z.int().min(0).max(most), z.array(piece).max(gridPieces)], {
    error({ input, errors }) {
      const [issue] = errors[Array.isArray(input) ? 1 : 0] ?? [];
      const where = issue?.path.length ? ` (at ${issue.path.join('.')})` : '';
      return `Give a count or a list. ${issue?.message}${where}`;
    },
  });
  return countedFirst(either, gridPieces, 'pieces');
}

/** The options that only some modes take. */
const MODES_WITH: Record<string, Mode[]> = {
  robots: ['sandbox', 'quickstart', 'hunt'],
  seconds: ['hunt'],
  turns: ['versus'],
  turnSeconds: ['versus'],
  opponent: ['versus'],
};

export const dinosaursOptions = z
  .strictObject({
    mode: z.enum(MODES).default('sandbox'),
    rows: side.min(gridSide.min).max(gridSide.max).optional(),
    cols: side.min(gridSide.min).max(gridSide.max).optional(),
    robots: pieces(z.strictObject({ ...place, facing }).refine(isWhole, HALF_A_PLACE), gridPieces).optional(),
    dinosaurs: pieces(z.strictObject(place).refine(isWhole, HALF_A_PLACE), gridSide.max ** 2).optional(),
    seconds: z.int().min(gridSeconds.min).max(gridSeconds.max).optional().describe('The length of a hunt'),
    turns: z.int().min(1).max(versusTurns).optional().describe('In versus, the turns of each player'),
    turnSeconds: z.int().min(turnSeconds.min).max(turnSeconds.max).nullish(),
    opponent: botLevel.optional().describe('In versus, a bot takes seat 1'),
  })
  .superRefine((options, context) => {
    for (const [name, modes] of Object.entries(MODES_WITH)) {
      if (options[name as keyof typeof options] === undefined || modes.includes(options.mode)) continue;
      context.addIssue({ code: 'custom', path: [name], message: `It is for ${modes.join(', ')} only` });
    }
  });

export const dinosaursAction: z.ZodType<DinosaursAction> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('command'),
    robot: z.int().optional().describe('In a hunt or versus, your own if left out'),
    command: z.enum(COMMANDS),
  }),
  z.object({ type: z.literal('place-robot'), ...place, facing }).refine(isWhole, HALF_A_PLACE),
  z.object({ type: z.literal('place-dinosaur'), ...place }).refine(isWhole, HALF_A_PLACE),
  ...waitingActions,
  z.object({ type: z.literal('resign') }),
]);

export type DinosaursOptions = z.infer<typeof dinosaursOptions>;

export interface DinosaursRules extends DinosaursTypes {
  options: DinosaursOptions;
  secret: never;
}
