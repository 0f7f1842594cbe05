import { z } from 'zod';

export const status = z.enum(['waiting', 'running', 'paused', 'finished']);
export const seat = z.int().min(0);
export const outcome = z.object({ winner: seat.nullable(), reason: z.string() });
export const botLevel = z.enum(['easy', 'medium', 'perfect']);
export const player = z.object({ name: z.string(), bot: botLevel.optional() });

export const seating = z.object({
  min: z.int().describe('The room can start once this many seats are taken'),
  max: z.int(),
  hostStarts: z.boolean().optional().describe('It waits to be started, where otherwise it starts by itself'),
});

export const view = z.object({
  status,
  outcome: outcome.nullable(),
  players: z.array(player).describe('By seat'),
  listed: z.boolean().describe('Whether strangers can find the room'),
  parent: z.string().nullable().describe('The class or tournament that opened this room'),
  turn: z.int().describe('The turn or question number'),
  deadline: z.number().nullable().describe("In milliseconds on the server's play clock; compare with `now`"),
  rematch: z.array(seat).describe('The seats that have asked for a rematch'),
  next: z.string().nullable().describe("The rematch's room, once it is open"),
  shared: z.unknown().describe('The part of the game that everyone sees'),
  own: z.record(z.string(), z.unknown()).describe('The part that only your seat sees, under its number'),
  host: z.unknown().optional().describe('The part that only the host sees'),
  personal: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('In a class: real names and passes, never in the log'),
});

export const patch = z.array(
  z.object({
    op: z.enum(['add', 'replace', 'remove']),
    path: z.array(z.union([z.string(), z.int()])),
    value: z.unknown().optional(),
  }),
);

export type Status = z.infer<typeof status>;
export type Outcome = z.infer<typeof outcome>;
export type BotLevel = z.infer<typeof botLevel>;
export type Player = z.infer<typeof player>;
export type Seating = z.infer<typeof seating>;
export type Patch = z.infer<typeof patch>;

/** The types by which a client knows a game. */
export interface GameTypes {
  shared: unknown;
  own: unknown;
  host: unknown;
  action: unknown;
  result: unknown;
}

/** What one viewer may see of a room. */
export interface View<G extends GameTypes = GameTypes> extends Omit<
  z.infer<typeof view>,
  'shared' | 'own' | 'host'
> {
  shared: G['shared'];
  own: Partial<Record<number, G['own']>>;
  host?: G['host'];
}
