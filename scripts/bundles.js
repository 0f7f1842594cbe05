import { fileURLToPath } from 'node:url';

export const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** esbuild's options for the server and its worker thread. */
export function serverBundle(outdir) {
  return {
    absWorkingDir: fromRoot(''),
    entryPoints: { 'tiny-robots': 'apps/server/src/main.ts', worker: 'apps/server/src/thinking/worker.ts' },
    outdir,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    external: ['@photostructure/sqlite'],
    define: { 'process.env.NODE_ENV': '"production"' },
    // The CommonJS dependencies call `require` for Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    metafile: true,
    logLevel: 'warning',
  };
}
