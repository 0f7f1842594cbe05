import { LIMITS, Refusal } from '@tiny-robots/protocol';
import { createBirpc, type BirpcReturn } from 'birpc';
import { Worker } from 'node:worker_threads';
import type { Job, JobInput, JobOutput } from './jobs.ts';
import type { WorkerFunctions } from './worker.ts';

export interface Thinker {
  think<Name extends Job>(name: Name, game: string, ...input: JobInput<Name>): Promise<JobOutput<Name>>;
  close(): Promise<void>;
}

/** Runs jobs off the main thread. Bots have a thread to themselves, so that no queue of deals holds them up. */
export function threadedThinker(workerFile: URL): Thinker {
  const [bots, others] = [new Lane(workerFile), new Lane(workerFile)];
  return {
    think: (name, game, ...input) => (name === 'choose' ? bots : others).run(name, game, input) as never,
    close: async () => void (await Promise.all([bots.close(), others.close()])),
  };
}

/** One worker thread, started when it is first needed and again if it has died. */
class Lane {
  readonly #file: URL;
  #thread: { worker: Worker; calls: BirpcReturn<WorkerFunctions> } | undefined;
  #queued = 0;

  constructor(file: URL) {
    this.#file = file;
  }

  async run(name: Job, game: string, input: unknown[]): Promise<unknown> {
    if (this.#queued >= LIMITS.jobsQueued) {
      throw new Refusal('unavailable', `${LIMITS.jobsQueued} jobs are already waiting. Try again shortly.`);
    }
    this.#queued++;
    try {
      const reply = await (this.#thread ??= this.#start()).calls.run(name, game, input);
      if ('refusal' in reply) throw new Refusal(reply.refusal.code, reply.refusal.message);
      return reply.output;
    } finally {
      this.#queued--;
    }
  }

  async close(): Promise<void> {
    this.#thread?.calls.$close(new Refusal('unavailable', 'The server is shutting down.'));
    await this.#thread?.worker.terminate();
  }

  #start(): { worker: Worker; calls: BirpcReturn<WorkerFunctions> } {
    const worker = new Worker(this.#file);
    const calls = createBirpc<WorkerFunctions>(
      {},
      {
        post: (message) => worker.postMessage(message),
        on: (listener) => void worker.on('message', listener),
        timeout: -1,
      },
    );
    worker.once('error', (error) => {
      this.#thread = undefined;
      calls.$close(error);
    });
    return { worker, calls };
  }
}
