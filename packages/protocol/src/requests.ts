import { z } from 'zod';
import { LIMITS } from './limits.ts';

export const roomId = z
  .string()
  .regex(/^[\w-]{1,64}$/, 'This is not a room id')
  .describe('An unguessable id that lets its holder watch');

export const token = z
  .string()
  .min(LIMITS.tokenLength.min)
  .max(LIMITS.tokenLength.max)
  .regex(/^[\x21-\x7e]*$/, 'A token is printable ASCII without spaces');

const name = z.string().describe(`Up to ${LIMITS.nameLength} characters; in a class, your real name`);
const gameId = z.string().max(64);

export const createRequest = z.object({
  game: gameId,
  options: z.unknown().optional().describe("The game's options"),
  hostToken: token.optional().describe('Your own random host token, which makes the request safe to repeat'),
  name: name.optional().describe('Also take the first seat, under this name'),
  password: z
    .string()
    .max(LIMITS.tokenLength.max)
    .optional()
    .describe('For a class, where the operator asks for one'),
});

const ownToken = token.optional().describe('Your own random token, which makes the request safe to repeat');

export const joinRequest = z.object({
  code: z.string().max(64),
  name,
  token: ownToken,
  pass: z
    .string()
    .max(64)
    .optional()
    .describe("In a class: the student's pass, which moves their seat to this token"),
});

/** Any text is taken as the token, so that a wrong one is `forbidden` whatever it looks like. */
export const resumeRequest = z.object({ room: roomId, token: z.string().max(LIMITS.tokenLength.max) });

/** Which of its two forms a join has. Each is checked alone, so that a refusal can name the faulty field. */
export function isResume(body: unknown): boolean {
  return typeof body === 'object' && body !== null && 'room' in body && !('code' in body);
}

export const quickRequest = z.object({ game: gameId, token: ownToken });

export const roomRequest = z.object({ room: roomId });

export const historyRequest = z.object({ room: roomId, after: z.int().min(0).default(0) });

const actionId = z
  .string()
  .max(LIMITS.actionIdLength)
  .describe('Unique for this seat; a repeat is applied once');

export const turnBody = z.object({
  id: actionId.optional(),
  action: z.unknown().describe("One of the game's actions"),
  turn: z.int().min(0).optional().describe('The `view.turn` you were looking at'),
});

export const playRequest = turnBody.extend({ room: roomId, id: actionId });

export const linkRequest = z.object({
  role: z
    .enum(['teacher', 'projector', 'sole-host'])
    .describe('A co-teacher, a projector, or a new host link that ends all the others'),
  token: ownToken,
});

export const reportQuery = z.object({ format: z.enum(['csv', 'xlsx']).default('csv') });

export const eventsQuery = z.object({
  after: z.coerce.number().int().min(0).default(0).describe('The last `seq` that you hold'),
  wait: z.coerce.number().min(0).max(LIMITS.waitSeconds).default(0).describe('Seconds to wait for an event'),
});

export type CreateRequest = z.infer<typeof createRequest>;
export type JoinRequest = z.infer<typeof joinRequest>;
export type ResumeRequest = z.infer<typeof resumeRequest>;
export type QuickRequest = z.infer<typeof quickRequest>;
export type RoomRequest = z.infer<typeof roomRequest>;
export type HistoryRequest = z.infer<typeof historyRequest>;
export type LinkRequest = z.infer<typeof linkRequest>;
export type TurnBody = z.infer<typeof turnBody>;
export type PlayRequest = z.infer<typeof playRequest>;
