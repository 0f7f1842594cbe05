import { Refusal, tooLarge, type ErrorCode, type Problem } from '@tiny-robots/protocol';
import type { ErrorRequestHandler } from 'express';
import { STATUS_CODES } from 'node:http';
import { refusalFor, type Services } from '../services.ts';

/** Every other code is a conflict with the state of the room. */
const STATUS: Partial<Record<ErrorCode, number>> = {
  invalid: 400,
  forbidden: 403,
  'not-found': 404,
  'too-large': 413,
  'unknown-move': 422,
  'rate-limited': 429,
  unavailable: 503,
};

/** Express's own errors quote the input, so only their status is used. */
function fromExpress(error: unknown): unknown {
  const { status = 500 } = error as { status?: number };
  if (status === 413) return tooLarge();
  if (status >= 500) return error;
  return new Refusal(
    'invalid',
    error instanceof URIError ? 'The path is malformed.' : 'The body is not a JSON object in UTF-8.',
  );
}

/** Answers every failure with an RFC 9457 problem document. */
export function problems(services: Services): ErrorRequestHandler {
  return (error: unknown, _request, response, next) => {
    if (response.headersSent) return next(error);
    const { code, message, room } = refusalFor(services, fromExpress(error));
    const status = STATUS[code] ?? 409;
    const problem: Problem = {
      type: 'about:blank',
      title: STATUS_CODES[status] ?? '',
      status,
      detail: message,
      code,
      room,
    };
    response.status(status).type('application/problem+json').json(problem);
  };
}
