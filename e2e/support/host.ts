/** Not localhost, so that pages run as on a school network: outside a secure context. */
export const HOST_NAME = 'robots.test';
/** The same server in another week, when nothing that a browser stored applies. */
export const NEXT_HOST_NAME = 'next-week.test';
