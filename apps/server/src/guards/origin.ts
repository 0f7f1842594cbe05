import type { IncomingHttpHeaders } from 'node:http';

export const FOREIGN_ORIGIN =
  'Pages of other sites cannot use this server. Behind a proxy, set --public-url.';

/** Browsers always say which page a request is from. Other programs do not, and are let in. */
export function isOwnOrigin({ origin, host }: IncomingHttpHeaders, publicUrl: string | null): boolean {
  if (origin === undefined) return true;
  return origin === publicUrl || (URL.canParse(origin) && new URL(origin).host === host?.toLowerCase());
}
