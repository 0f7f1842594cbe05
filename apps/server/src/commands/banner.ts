import type { Site } from '@tiny-robots/protocol';
import { renderANSI } from 'uqr';

/** What the person who started the server needs to know. */
export function banner(
  url: string,
  { publicUrl, lanUrl }: Site,
  dataDir: string,
  isOpenToNetwork: boolean,
): string {
  const shared = publicUrl ?? lanUrl;
  const alone = isOpenToNetwork
    ? 'This machine is on no network, so only it can play for now.'
    : 'Only this machine can open it. Add --lan to let other devices in.';
  return [
    '',
    `Tiny Robot Tournament is running at ${url}`,
    // Coloured cells scan on light and dark terminals alike, where block characters would be inverted on one.
    shared ? `Other devices open ${shared}\n\n${renderANSI(shared, { border: 2 })}\n` : alone,
    `Data is kept in ${dataDir}`,
    'Press Ctrl+C to stop.',
    '',
  ].join('\n');
}
