import { Refusal } from '@tiny-robots/client';

const FIELD_PREFIX = /^([\w.[\]]+): /;

/** One request at a time, with what to tell the player if it fails. */
export class Task {
  busy = $state(false);
  refusal = $state.raw<Refusal | null>(null);

  /** The path of the field that the server named, such as `options.moves.0.name`, or ''. */
  readonly field = $derived(FIELD_PREFIX.exec(this.refusal?.message ?? '')?.[1] ?? '');
  readonly message = $derived(this.refusal?.message.replace(FIELD_PREFIX, '') ?? '');
  readonly isAboutName = $derived(this.field === 'name' || this.refusal?.code === 'name-taken');

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.refusal = null;
    try {
      await work();
    } catch (error) {
      this.refusal =
        error instanceof Refusal
          ? error
          : new Refusal('unavailable', 'The server did not answer. Try again.');
    } finally {
      this.busy = false;
    }
  }
}
