// The entry point of a worker thread.
import { catalogue } from '@tiny-robots/games';
import { Refusal, type ErrorBody } from '@tiny-robots/protocol';
import { createBirpc } from 'birpc';
import { parentPort } from 'node:worker_threads';
import { runJob, type Job } from './jobs.ts';

const functions = {
  run(name: Job, gameId: string, input: unknown[]): { output: unknown } | { refusal: ErrorBody } {
    try {
      return { output: runJob(catalogue, name, gameId, input) };
    } catch (error) {
      // An error loses its class and its code on the way between threads.
      if (error instanceof Refusal) return { refusal: error.toJSON() };
      throw error;
    }
  },
};

export type WorkerFunctions = typeof functions;

createBirpc(functions, {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => void parentPort?.on('message', listener),
});
