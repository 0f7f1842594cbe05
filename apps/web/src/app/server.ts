import { Client, Refusal } from '@tiny-robots/client';
import type { Problem } from '@tiny-robots/protocol';

/** The page's one connection. */
export const client = new Client(location.origin);

export function bearer(token: string | undefined): Record<string, string> {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

/** Asks the HTTP API. Like the client, it rejects with a `Refusal` when the server says no. */
export async function request(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`/api${path}`, init);
  if (response.ok) return response;
  const { code, detail } = (await response.json()) as Problem;
  throw new Refusal(code, detail);
}

export async function api<Reply>(path: string, init?: RequestInit): Promise<Reply> {
  const response = await request(path, init);
  return (response.status === 204 ? undefined : await response.json()) as Reply;
}
