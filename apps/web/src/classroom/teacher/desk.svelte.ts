import { pupilsOf, type Pupil } from '@tiny-robots/classroom/view';
import { newToken } from '@tiny-robots/client';
import { api, bearer } from '../../app/server.ts';
import { taught, type TaughtClass } from '../keys.ts';
import { Lesson } from '../lesson.svelte.ts';

/** A class as its teacher holds it: everyone in it, and the links that lead to it. */
export class Desk extends Lesson {
  readonly token: string;
  readonly pupils = $derived(pupilsOf(this.view));
  /** Those who belong to the class, here today or not. */
  readonly members = $derived(
    this.pupils.filter(({ student }) => ['in', 'expected'].includes(student.attendance)),
  );
  readonly here = $derived(this.members.filter((pupil) => this.isHere(pupil)));
  /** The seat whose details are open. */
  opened = $state<number>();

  constructor(id: string, token: string) {
    super(id, token ? { token } : null);
    this.token = token;
  }

  isHere({ seat, student }: Pupil): boolean {
    return student.attendance === 'in' && this.isOnline(seat);
  }

  /** Links made with an earlier token may have ended with it. */
  remember(links: Partial<TaughtClass> = {}): void {
    const { token, room, shared } = this;
    const known = taught.get(room.id);
    taught.save({
      ...(known?.token === token && known),
      room: room.id,
      title: shared.title,
      token,
      ...links,
    });
  }

  async pathFor(role: 'projector' | 'teacher'): Promise<string> {
    const known = taught.get(this.room.id);
    const token = (known?.token === this.token && known[role]) || (await this.#addLink(role));
    this.remember({ [role]: token });
    return `/${role === 'teacher' ? 'teach' : 'projector'}/${this.room.id}#${token}`;
  }

  /** Ends every link, and gives the token that replaces this one. */
  async replaceLinks(): Promise<string> {
    const token = await this.#addLink('sole-host');
    this.remember({ token, projector: undefined, teacher: undefined });
    return token;
  }

  async erase(): Promise<void> {
    await api(`/rooms/${this.room.id}`, { method: 'DELETE', headers: bearer(this.token) });
    taught.forget(this.room.id);
  }

  async #addLink(role: string): Promise<string> {
    const token = newToken();
    const headers = { ...bearer(this.token), 'Content-Type': 'application/json' };
    await api(`/rooms/${this.room.id}/links`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ role, token }),
    });
    return token;
  }
}
