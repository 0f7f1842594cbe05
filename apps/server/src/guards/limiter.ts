import { CLIENT_LIMITS, normalizeCode, Refusal, type Rate } from '@tiny-robots/protocol';
import { LRUCache } from 'lru-cache';
import type { Clock } from '../clock.ts';
import type { Directory } from '../rooms/directory.ts';
import type { Room } from '../rooms/room.ts';
import { Allowance } from './allowance.ts';

export interface Caller {
  address: string;
  /** The id of a Socket.IO connection. HTTP callers have none, and share an allowance of their own. */
  connection?: string;
}

const CLIENTS_REMEMBERED = 100_000;

/**
 * The limits for each client. A connection's own allowance is spent before its address's, so one noisy
 * client is slowed alone and the class beside it is not.
 */
export class Limiter {
  readonly #clock: Clock;
  readonly #enabled: boolean;
  readonly #allowances = new LRUCache<string, Allowance>({
    maxSize: CLIENTS_REMEMBERED,
    sizeCalculation: () => 1,
  });
  readonly #knownCodes = new LRUCache<string, true>({
    maxSize: CLIENTS_REMEMBERED,
    sizeCalculation: () => 1,
  });
  readonly #connections = new Map<string, number>();

  constructor(clock: Clock, enabled: boolean) {
    this.#clock = clock;
    this.#enabled = enabled;
  }

  /** `client` names a connection, or a seat in a room. */
  request(client: string): void {
    if (this.#enabled) this.#allowance(client, CLIENT_LIMITS.requests, 'requests').take(this.#clock.now());
  }

  newRoom(caller: Caller): void {
    const { newRoomsByConnection, newRoomsByAddress } = CLIENT_LIMITS;
    const allowances = this.#allowancesOf(caller, newRoomsByConnection, newRoomsByAddress, 'new rooms');
    for (const allowance of allowances) allowance.take(this.#clock.now());
  }

  edit(connection: string): void {
    if (this.#enabled)
      this.#allowance(connection, CLIENT_LIMITS.editsByConnection, 'edits').take(this.#clock.now());
  }

  anotherDocument(connection: string): void {
    const rate = CLIENT_LIMITS.documentOpeningsByConnection;
    if (this.#enabled) this.#allowance(connection, rate, 'openings of documents').take(this.#clock.now());
  }

  trial(caller: Caller): void {
    const { trialsByConnection, trialsByAddress } = CLIENT_LIMITS;
    const allowances = this.#allowancesOf(caller, trialsByConnection, trialsByAddress, 'test runs');
    for (const allowance of allowances) allowance.take(this.#clock.now());
  }

  anotherRoom(roomsHeld: number): void {
    if (!this.#enabled || roomsHeld < CLIENT_LIMITS.roomsByConnection) return;
    throw new Refusal(
      'rate-limited',
      `A connection can be in ${CLIENT_LIMITS.roomsByConnection} rooms. Leave one.`,
    );
  }

  /** A code that an address has already made or used is no guess, so others' guessing cannot lock it out. */
  rememberCode({ address }: Caller, code: string): void {
    if (this.#enabled) this.#knownCodes.set(`${address} ${code}`, true);
  }

  async roomWithCode(directory: Directory, caller: Caller, typed: string): Promise<Room> {
    const code = normalizeCode(typed);
    const { wrongCodesByConnection, wrongCodesByAddress } = CLIENT_LIMITS;
    const isGuess = !this.#knownCodes.has(`${caller.address} ${code}`);
    const allowances = isGuess
      ? this.#allowancesOf(caller, wrongCodesByConnection, wrongCodesByAddress, 'wrong codes')
      : [];
    // Taken first and given back, or guesses sent together would all pass before any was counted.
    for (const allowance of allowances) allowance.take(this.#clock.now());
    const room = await directory.withCode(code);
    if (!room) throw new Refusal('not-found', 'No open room has that code. Check it and try again.');
    for (const allowance of allowances) allowance.giveBack();
    this.rememberCode(caller, code);
    return room;
  }

  admits(address: string): boolean {
    return !this.#enabled || (this.#connections.get(address) ?? 0) < CLIENT_LIMITS.connectionsByAddress;
  }

  countConnection(address: string, change: 1 | -1): void {
    const count = (this.#connections.get(address) ?? 0) + change;
    if (count > 0) this.#connections.set(address, count);
    else this.#connections.delete(address);
  }

  #allowancesOf(
    { address, connection }: Caller,
    byConnection: Rate,
    byAddress: Rate,
    subject: string,
  ): Allowance[] {
    if (!this.#enabled) return [];
    if (connection === undefined) return [this.#allowance(`http ${address}`, byAddress, subject)];
    return [this.#allowance(connection, byConnection, subject), this.#allowance(address, byAddress, subject)];
  }

  #allowance(client: string, rate: Rate, subject: string): Allowance {
    const key = `${subject} ${client}`;
    let allowance = this.#allowances.get(key);
    if (!allowance) this.#allowances.set(key, (allowance = new Allowance(rate, subject)));
    return allowance;
  }
}
