import { z } from 'zod';
import { ERROR_CODES } from './refusal.ts';
import { outcome, patch, player, seat, seating, status, view, type GameTypes, type View } from './view.ts';

const seq = z.int().min(0);
const legal = z
  .array(z.unknown())
  .nullable()
  .describe('Your actions that advance the game; null if too many');

export const presence = z.object({
  awaySince: z.array(z.number().nullable()).describe('By seat, on the play clock; null while present'),
  spectators: z.int(),
  now: z.number().describe("The server's play clock, in milliseconds"),
});

export const snapshot = z.object({
  room: z.string(),
  game: z.string(),
  seq,
  status,
  view,
  legal,
  outcome: outcome.nullable(),
  presence,
  seat: seat.optional().describe('Your seat, if you hold one'),
  code: z.string().optional().describe('For seats and the host, until the room ends'),
});

export const seated = snapshot.extend({ seat, token: z.string() });

export const created = seated.partial().extend({ room: z.string(), code: z.string(), hostToken: z.string() });

export const event = z.object({
  seq,
  type: z.string(),
  at: z.number().describe('Milliseconds since 1970'),
  seat: seat.optional(),
  result: z.unknown().optional(),
  patch,
});

export const update = z.object({
  from: seq.describe('The first `seq` covered'),
  to: seq.describe('The last `seq` covered'),
  events: z.array(event),
  legal: legal.optional(),
  code: z.string().optional().describe('When a class has changed its code'),
  status: status.optional(),
  outcome: outcome.nullable().optional(),
});

export const eventPage = update.extend({ more: z.boolean().describe('Whether to ask again, after `to`') });

export const accepted = update.partial().extend({ seq, result: z.unknown() });

export const gameList = z.object({
  games: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      summary: z.string(),
      family: z.string(),
      factory: z.boolean(),
      presets: z
        .array(z.object({ title: z.string(), options: z.unknown(), seating }))
        .describe('What a class can be set'),
    }),
  ),
});

export const liveList = z.object({
  matches: z
    .array(
      z.object({
        room: z.string(),
        game: z.string(),
        players: z.array(player),
        spectators: z.int(),
        closeness: z.number().describe('From 0, one-sided, to 1, neck and neck'),
        shared: z.unknown(),
      }),
    )
    .describe('Closest first'),
});

export const review = z.object({
  mistakes: z.array(
    z.object({
      seq,
      seat,
      played: z.unknown().describe('The action that threw a won game'),
      better: z.unknown().describe('An action that would have kept the win'),
    }),
  ),
});

export const link = z.object({ token: z.string() });

export const codeTarget = z.object({ room: z.string(), game: z.string() });

export const site = z.object({
  classPassword: z.boolean().describe('Whether making a class takes a password'),
  retentionDays: z.int().describe('How long an unused room or class is kept'),
  publicUrl: z.string().nullable().describe('The address that the operator set for invitations'),
  lanUrl: z.string().nullable().describe('The address on the local network, if the server listens there'),
});

export const problem = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string(),
  code: z.enum(ERROR_CODES),
  room: z.string().optional(),
});

type Typed<Schema, Fields> = Omit<z.infer<Schema>, keyof Fields> & Fields;
type Legal<G extends GameTypes> = G['action'][] | null;

export type Presence = z.infer<typeof presence>;
export type GameList = z.infer<typeof gameList>;
export type CodeTarget = z.infer<typeof codeTarget>;
export type Site = z.infer<typeof site>;
export type Problem = z.infer<typeof problem>;
export type Snapshot<G extends GameTypes = GameTypes> = Typed<
  typeof snapshot,
  { view: View<G>; legal: Legal<G> }
>;
export type Seated<G extends GameTypes = GameTypes> = Snapshot<G> & { seat: number; token: string };
export type Created = z.infer<typeof created>;
export type RoomEvent<G extends GameTypes = GameTypes> = Typed<typeof event, { result?: G['result'] }>;
export type Update<G extends GameTypes = GameTypes> = Typed<
  typeof update,
  { events: RoomEvent<G>[]; legal?: Legal<G> }
>;
export type EventPage<G extends GameTypes = GameTypes> = Update<G> & { more: boolean };
export type Accepted<G extends GameTypes = GameTypes> = Partial<Update<G>> & {
  seq: number;
  result: G['result'];
};
export type LiveMatch<G extends GameTypes = GameTypes> = Omit<
  z.infer<typeof liveList>['matches'][number],
  'shared'
> & {
  shared: G['shared'];
};
export interface Mistake<G extends GameTypes = GameTypes> {
  seq: number;
  seat: number;
  played: G['action'];
  better: G['action'];
}
