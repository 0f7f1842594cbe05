import type { Site } from '@tiny-robots/protocol';
import { api } from '../app/server.ts';

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export interface Address {
  /** Without a closing slash. */
  base: string;
  onlyThisMachine: boolean;
}

/** The address at which another person can reach this server. */
export async function sharedAddress(): Promise<Address> {
  const { publicUrl, lanUrl } = await api<Site>('/site');
  const base = publicUrl ?? (LOOPBACK.test(location.hostname) ? lanUrl : null) ?? location.origin;
  return { base: base.replace(/\/$/, ''), onlyThisMachine: LOOPBACK.test(new URL(base).hostname) };
}
