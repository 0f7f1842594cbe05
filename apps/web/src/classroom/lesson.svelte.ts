import type {
  Activity,
  ClassAction,
  ClassTypes,
  ClassView,
  Shared,
  Student,
  Tournament,
  TournamentAction,
} from '@tiny-robots/classroom/view';
import type { Snapshot } from '@tiny-robots/protocol';
import type { SeatKeys } from '../app/seats.ts';
import { client } from '../app/server.ts';
import { asRefusal } from '../app/task.svelte.ts';
import { Room } from '../room/room.svelte.ts';

/** A class or a tournament as one of its pages sees it. Read its view only inside a `LessonGate`. */
export class Lesson {
  readonly room: Room;
  /** Why the last action was refused. */
  problem = $state('');

  constructor(id: string, keys: SeatKeys | null) {
    this.room = new Room(id, keys, false);
  }

  get snapshot(): Snapshot<ClassTypes> {
    return this.room.state.snapshot as Snapshot<ClassTypes>;
  }

  get view(): ClassView {
    return this.snapshot.view;
  }

  get shared(): Shared {
    return this.view.shared;
  }

  get running(): Activity | null {
    const { activity } = this.shared;
    return activity && activity.status !== 'ended' ? activity : null;
  }

  get tournament(): Tournament | null {
    return this.shared.tournament ?? this.view.host?.tournament ?? null;
  }

  get me(): Student | undefined {
    return this.view.own[this.snapshot.seat ?? -1];
  }

  robotOf(seat: number): string {
    return this.view.players[seat]?.name ?? '';
  }

  isOnline(seat: number): boolean {
    return this.snapshot.presence.awaySince[seat] === null || this.view.players[seat]?.bot !== undefined;
  }

  secondsUntil(time: number): number {
    return Math.max(0, Math.ceil((time - (this.shared.paused?.at ?? this.room.now)) / 1000));
  }

  /** Gives whether it was accepted. Nothing is queued offline: “End now” must not land minutes later. */
  async act(action: ClassAction | TournamentAction): Promise<boolean> {
    this.problem = client.status.value === 'online' ? '' : 'That was not sent: there is no connection.';
    if (this.problem) return false;
    try {
      await this.room.send(action);
      return true;
    } catch (error) {
      this.problem = asRefusal(error).message;
      return false;
    }
  }
}
