/** Not localhost, so that pages run as on a school network: outside a secure context. */
export const HOST_NAME = 'robots.test';
