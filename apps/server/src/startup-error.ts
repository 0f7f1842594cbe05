/** The server cannot start, for a cause that its operator can mend. The message is one line. */
export class StartupError extends Error {
  override readonly name = 'StartupError';
}
