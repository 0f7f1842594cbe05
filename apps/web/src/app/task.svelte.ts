import { Refusal } from '@tiny-robots/client';

const FIELD_PREFIX = /^([\w.[\]]+): /;

export function asRefusal(error: unknown, otherwise = 'The server did not answer. Try again.'): Refusal {
  return error instanceof Refusal ? error : new Refusal('unavailable', otherwise);
}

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
      this.refusal = asRefusal(error);
    } finally {
      this.busy = false;
    }
  }
}
