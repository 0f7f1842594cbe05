import type { GameTypes, RoomEvent, Snapshot, Update, View } from '@tiny-robots/protocol';
import { apply } from 'mutative';

function applyEvent<G extends GameTypes>(view: View<G>, event: RoomEvent<G>): View<G> {
  return apply<View<G>>(view, event.patch);
}

/** The snapshot after an update that starts no later than its next entry. */
export function advance<G extends GameTypes>(snapshot: Snapshot<G>, update: Update<G>): Snapshot<G> {
  const view = update.events.filter(({ seq }) => seq > snapshot.seq).reduce(applyEvent, snapshot.view);
  const legal = update.legal === undefined ? snapshot.legal : update.legal;
  const code = view.status === 'finished' ? undefined : (update.code ?? snapshot.code);
  return { ...snapshot, code, seq: update.to, view, legal, status: view.status, outcome: view.outcome };
}

export interface Frame<G extends GameTypes> {
  event: RoomEvent<G>;
  /** As it stood after the event. */
  view: View<G>;
}

/** A replay, from a room's whole history. */
export function framesOf<G extends GameTypes>(events: readonly RoomEvent<G>[]): Frame<G>[] {
  let view = {} as View<G>;
  return events.map((event) => ({ event, view: (view = applyEvent(view, event)) }));
}
