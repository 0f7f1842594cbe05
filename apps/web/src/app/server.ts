import { Client, Refusal } from '@tiny-robots/client';
import type { Problem } from '@tiny-robots/protocol';

/** The page's one connection. */
export const client = new Client(location.origin);

/** Asks the HTTP API. Like the client, it rejects with a `Refusal` when the server says no. */
export async function api<Reply>(path: string, init?: RequestInit): Promise<Reply> {
  const response = await fetch(`/api${path}`, init);
  if (response.ok) return (response.status === 204 ? undefined : await response.json()) as Reply;
  const { code, detail } = (await response.json()) as Problem;
  throw new Refusal(code, detail);
}
