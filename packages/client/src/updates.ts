import type { GameTypes, RoomEvent, Snapshot, Update, View } from '@tiny-robots/protocol';
import { apply } from 'mutative';

/** In one draft, so that what several events change is copied once. */
export function viewAfter<G extends GameTypes>(view: View<G>, events: readonly RoomEvent<G>[]): View<G> {
  return apply<View<G>>(
    view,
    events.flatMap(({ patch }) => patch),
  );
}

/** The snapshot after an update that starts no later than its next entry. */
export function advance<G extends GameTypes>(snapshot: Snapshot<G>, update: Update<G>): Snapshot<G> {
  const view = viewAfter(
    snapshot.view,
    update.events.filter(({ seq }) => seq > snapshot.seq),
  );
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
  return events.map((event) => ({ event, view: (view = viewAfter(view, [event])) }));
}
