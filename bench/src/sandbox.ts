import type { Command } from '@tiny-robots/games/dinosaurs/view';
import { times, type Player } from './load.ts';

export const HUGE = { rows: 1000, cols: 1000, dinosaurs: 100_000 };

/** Each robot clears its own way, and wanders round. */
const LAP: Command[] = [
  'attack',
  'forward',
  'left',
  'attack',
  'forward',
  'right',
  'attack',
  'backward',
  'left',
];
const IN_FLIGHT = 100;

/** A sandbox with one seat, whose commands go to each of a few robots in turn. */
export class Sandbox {
  static readonly ROBOTS = 20;
  readonly room: string;
  accepted = 0;
  /** Of the accepted commands' acks, which carry their events. */
  bytes = 0;
  readonly #player: Player;
  #sent = 0;

  private constructor(player: Player, room: string) {
    this.#player = player;
    this.room = room;
  }

  static async open(player: Player, options: object): Promise<Sandbox> {
    const request = { game: 'dinosaurs', name: 'Bolt', options: { robots: Sandbox.ROBOTS, ...options } };
    return new Sandbox(player, (await player.ask('room:create', request)).room);
  }

  /** Resolves with whether it was accepted. */
  async command(): Promise<boolean> {
    const count = this.#sent++;
    const command = LAP[Math.floor(count / Sandbox.ROBOTS) % LAP.length];
    const action = { type: 'command', robot: count % Sandbox.ROBOTS, command };
    const body = { room: this.room, id: `request ${count}`, action };
    const ack = (await this.#player.socket.emitWithAck('turn:play', body)) as { ok: boolean };
    if (!ack.ok) return false;
    this.accepted++;
    this.bytes += JSON.stringify(ack).length;
    return true;
  }

  async playUpTo(accepted: number): Promise<void> {
    await times(IN_FLIGHT, async () => {
      while (this.accepted < accepted) await this.command();
    });
  }
}
