import { Router } from 'express';
import sirv from 'sirv';

/** The built web app and the API page. The app routes for itself, so any other page address gets its shell. */
export function pages(folder: string): Router {
  const files = sirv(folder, {
    etag: true,
    gzip: true,
    brotli: true,
    single: true,
    ignores: ['^/api(/|$)'],
    setHeaders(response, path) {
      // An asset's name holds a hash of its content.
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
  return Router()
    .get('/api/docs', (request, _response, next) => {
      request.url = '/api-page/index.html';
      next();
    })
    .get('/{*path}', files);
}
