// Property tests draw the same cases on every run. Set SEED to try others.
import { configureGlobal } from 'fast-check';

configureGlobal({ seed: Number(process.env.SEED ?? 1) });
