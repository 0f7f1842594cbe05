import { createRoom } from '../../app/entering.ts';
import { lastName } from '../../app/preferences.svelte.ts';
import { Task } from '../../app/task.svelte.ts';

/** The name and the request of a page that opens rooms of one game. */
export class Starter {
  name = $state(lastName.value || 'Bolt');
  readonly task = new Task();
  readonly #game: string;

  constructor(game: string) {
    this.#game = game;
  }

  get nameError(): string {
    return this.task.isAboutName ? this.task.message : '';
  }

  get otherError(): string {
    return this.task.isAboutName ? '' : this.task.message;
  }

  start(options: object): void {
    void this.task.run(() => createRoom(this.#game, options, this.name));
  }
}
