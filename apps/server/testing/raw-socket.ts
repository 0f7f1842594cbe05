import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import { onTestFinished, vi } from 'vitest';

/** A bare Socket.IO client, as an outside program would write one, which keeps all that it is sent. */
export class RawSocket {
  readonly socket: Socket;
  readonly heard: { name: string; notice: Record<string, unknown> }[] = [];
  readonly acks: object[] = [];
  #ids = 0;

  constructor(url: string, options: Partial<ManagerOptions> = {}) {
    this.socket = io(url, { transports: ['websocket'], forceNew: true, reconnection: false, ...options });
    this.socket.onAny((name, notice) => this.heard.push({ name, notice }));
    onTestFinished(() => void this.socket.disconnect());
  }

  connected(): Promise<this> {
    return new Promise((resolve, reject) =>
      this.socket.once('connect', () => resolve(this)).once('connect_error', reject),
    );
  }

  async ask(name: string, ...body: unknown[]) {
    const ack = await this.socket.emitWithAck(name, ...body);
    this.acks.push(ack);
    return ack;
  }

  /** Asks, and throws if refused. */
  async must(name: string, body: unknown) {
    const ack = await this.ask(name, body);
    if (!ack.ok) throw new Error(`${name} was refused: ${JSON.stringify(ack.error)}`);
    return ack;
  }

  /** Asks, and gives the refusal's code or else `ok`. */
  async code(name: string, ...body: unknown[]): Promise<string> {
    return (await this.ask(name, ...body)).error?.code ?? 'ok';
  }

  play(room: string, action: unknown, more: object = {}) {
    return this.ask('turn:play', { room, id: `${this.socket.id} ${this.#ids++}`, action, ...more });
  }

  notices(name: string) {
    return this.heard.filter((each) => each.name === name).map(({ notice }) => notice);
  }

  get events() {
    return this.notices('room:events').flatMap(({ events }) => events as { seq: number; type: string }[]);
  }

  eventWith(seq: number) {
    return eventually(() => this.events.find((event) => event.seq === seq));
  }

  /** A round trip, after which all that the server had sent this socket has arrived. */
  async caughtUp(): Promise<this> {
    await this.ask('room:history', { room: 'none' });
    return this;
  }
}

export function eventually<T>(find: () => T) {
  return vi.waitUntil(find, { interval: 5, timeout: 20_000 });
}
