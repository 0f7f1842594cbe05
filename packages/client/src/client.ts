import type {
  Created,
  CreateRequest,
  GameTypes,
  JoinRequest,
  QuickRequest,
  Seated,
} from '@tiny-robots/protocol';
import { Refusal } from '@tiny-robots/protocol/refusal';
import { nanoid } from 'nanoid';
import type { ManagerOptions } from 'socket.io-client';
import { Link, type LinkStatus } from './link.ts';
import type { Observable } from './observable.ts';
import { Session, type SessionOptions } from './session.ts';

/** A random token. Store it before a first join, and even a reload before the reply keeps the seat. */
export function newToken(): string {
  return nanoid(24);
}

/** A connection to one server. Requests wait until it is online, and a refusal rejects with a `Refusal`. */
export class Client {
  readonly status: Observable<LinkStatus>;
  /** For requests that belong to no session. */
  readonly link: Link;
  readonly #sessions = new Map<string, Session>();

  constructor(url: string, options: Partial<ManagerOptions> = {}) {
    this.link = new Link(url, options);
    this.status = this.link.status;
    this.link.on('room:events', (update) => this.#sessions.get(update.room)?.receive(update));
    this.link.on('room:presence', ({ room, ...presence }) =>
      this.#sessions.get(room)?.receivePresence(presence),
    );
    this.link.on('room:revoked', ({ room }) => this.#sessions.get(room)?.resync());
    this.link.on('room:closed', ({ room }) => {
      this.#sessions.get(room)?.close(new Refusal('not-found', 'The host has deleted this room.'));
    });
  }

  create(request: CreateRequest): Promise<Created> {
    return this.link.askUntilAnswered('room:create', {
      ...request,
      hostToken: request.hostToken ?? newToken(),
    });
  }

  async join(request: JoinRequest): Promise<Seated> {
    const token = request.token ?? newToken();
    return (await this.link.askUntilAnswered('room:join', { ...request, token })) as Seated;
  }

  quickMatch(request: QuickRequest): Promise<Seated> {
    return this.link.askUntilAnswered('room:quick', { ...request, token: request.token ?? newToken() });
  }

  /** Follows a room until the session is closed. It replaces this client's earlier session in that room. */
  open<G extends GameTypes = GameTypes>(room: string, options: SessionOptions = {}): Session<G> {
    this.#sessions.get(room)?.close();
    const session = new Session<G>(this.link, room, options, () => this.#sessions.delete(room));
    this.#sessions.set(room, session);
    return session;
  }

  close(): void {
    for (const session of this.#sessions.values()) session.close();
    this.link.close();
  }
}
