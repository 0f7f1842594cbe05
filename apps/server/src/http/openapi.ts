import type { Game } from '@tiny-robots/engine';
import { createRequest, problem, turnBody } from '@tiny-robots/protocol';
import { z } from 'zod';
import { VERSION } from '../version.ts';
import type { Route } from './routes.ts';

function jsonSchema(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  const described = z.toJSONSchema(schema, { io: 'input' });
  delete described.$schema;
  return described;
}

export function openApiDocument(routes: readonly Route[], games: readonly Game[]): object {
  // The protocol leaves these two fields to the games, so the games' own schemas go in their place.
  const anyGames = (part: 'options' | 'action'): z.ZodType =>
    z.union(games.map((game) => game[part].meta({ title: game.id })));
  const bodies = new Map<z.ZodType, z.ZodType>([
    [
      createRequest,
      createRequest.extend({
        game: z.enum(games.map(({ id }) => id)),
        options: anyGames('options').optional(),
      }),
    ],
    [turnBody, turnBody.extend({ action: anyGames('action') })],
  ]);

  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    const body = route.body && (bodies.get(route.body) ?? route.body);
    (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {})[route.method] = operation({ ...route, body });
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Tiny Robot Tournament',
      version: VERSION,
      description: 'Create a room, then press Authorize and paste the reply’s `token` to play as that seat.',
    },
    paths,
    components: {
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer', description: "A seat's token, or the host's" },
      },
      schemas: { Problem: jsonSchema(problem) },
    },
  };
}

function operation({ path, summary, bearer, query, body, example, status, reply }: Route): object {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const inQuery = Object.entries((query && jsonSchema(query).properties) ?? {}).map(([name, schema]) => ({
    name,
    in: 'query',
    schema,
  }));
  return {
    summary,
    tags: ['rooms'],
    parameters: [...inPath, ...inQuery],
    security: bearer && [{ token: [] }, ...(bearer === 'optional' ? [{}] : [])],
    requestBody: body && {
      required: true,
      content: { 'application/json': { schema: jsonSchema(body), example } },
    },
    responses: {
      [status ?? 200]: {
        description: 'Done',
        content: reply && { 'application/json': { schema: jsonSchema(reply) } },
      },
      default: {
        description: 'Refused; nothing changed',
        content: { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } },
      },
    },
  };
}
