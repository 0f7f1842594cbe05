import { judge, readSetup, type Finding, type Row } from '@tiny-robots/classroom/workbook';
import { Refusal } from '@tiny-robots/client';
import type { Transcript, TrialRequest } from '@tiny-robots/protocol';
import { client } from '../../app/server.ts';

/** Plays a row's inputs against some game. It rejects with a `Refusal` if the row cannot be played. */
export type Runner = (trial: Omit<TrialRequest, 'game'>) => Promise<Transcript>;

const builtIn =
  (game: string): Runner =>
  (trial) =>
    client.link.ask('trial:run', { game, ...trial });

export type Outcome = (Finding & { transcript: Transcript }) | { fault: string };

const fingerprint = (target: string, row: Row): string => JSON.stringify([target, row]);

/** The results on one Bug Hunter sheet. They are never stored, so a green row has really just run. */
export class Trials {
  #outcomes = $state.raw<Partial<Record<string, { of: string; outcome: Outcome }>>>({});
  isRunning = $state(false);

  /** Nothing, once the row or its game has changed. */
  outcomeOf(target: string, row: Row): Outcome | undefined {
    const known = this.#outcomes[row.key];
    return known?.of === fingerprint(target, row) ? known.outcome : undefined;
  }

  async run(target: string, rows: readonly Row[]): Promise<void> {
    this.isRunning = true;
    this.#outcomes = {};
    const ran = rows.map(
      async (row) =>
        [row.key, { of: fingerprint(target, row), outcome: await attempt(builtIn(target), row) }] as const,
    );
    this.#outcomes = Object.fromEntries(await Promise.all(ran));
    this.isRunning = false;
  }
}

async function attempt(runner: Runner, row: Row): Promise<Outcome> {
  if (!row.isWritten) return { fault: 'It needs an input and what you expect.' };
  const setup = readSetup(row.setup);
  if ('fault' in setup) return setup;
  try {
    const transcript = await runner({ ...setup, inputs: row.inputs });
    return { ...judge(row, transcript), transcript };
  } catch (error) {
    if (!(error instanceof Refusal))
      return { fault: 'There is no connection. Run it again when you are online.' };
    return { fault: error.message.replace(/^options\.?/, 'Set-up ').replace(' :', ':') };
  }
}
