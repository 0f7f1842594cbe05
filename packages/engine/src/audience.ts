import type { Patch, RoomEvent, View } from '@tiny-robots/protocol';
import type { Game } from './game.ts';
import type { Entry, RuleTypes, State, Viewer } from './state.ts';

/** Listed by name, so that a new part of the state is private until someone decides otherwise. */
const FOR_EVERYONE: ReadonlySet<unknown> = new Set<keyof View>([
  'status',
  'outcome',
  'players',
  'listed',
  'turn',
  'deadline',
  'rematch',
  'next',
  'shared',
]);

function mayRead(viewer: Viewer, part: unknown): boolean {
  return FOR_EVERYONE.has(part) || (part === 'host' && viewer.host);
}

function ownPart<Own>(own: Partial<Record<number, Own>>, { seat }: Viewer): Partial<Record<number, Own>> {
  return seat !== null && seat in own ? { [seat]: own[seat] } : {};
}

export function viewOf<G extends RuleTypes>(state: State<G>, viewer: Viewer): View<G> {
  const view: Record<string, unknown> = {};
  for (const part in state) if (mayRead(viewer, part)) view[part] = state[part as keyof State];
  view.own = ownPart(state.own, viewer);
  return view as unknown as View<G>;
}

function patchFor(patch: Patch, viewer: Viewer): Patch {
  const visible: Patch = [];
  for (const operation of patch) {
    const [part, seat] = operation.path;
    if (mayRead(viewer, part)) visible.push(operation);
    else if (part === undefined)
      visible.push({ ...operation, value: viewOf(operation.value as State, viewer) });
    else if (part !== 'own') continue;
    else if (seat === undefined)
      visible.push({ ...operation, value: ownPart(operation.value as object, viewer) });
    else if (Number(seat) === viewer.seat) visible.push(operation);
  }
  return visible;
}

/** The entries as this viewer may see them, less those that hold nothing for them. */
export function eventsOf(entries: readonly Entry[], viewer: Viewer): RoomEvent[] {
  const events: RoomEvent[] = [];
  for (const entry of entries) {
    const { seq, type, at, seat, result } = entry;
    const patch = patchFor(entry.patch, viewer);
    const isAuthor = seat === undefined ? viewer.host : seat === viewer.seat;
    if (!entry.private || isAuthor) events.push({ seq, type, at, seat, result, patch });
    else if (patch.length > 0) events.push({ seq, type, at, seat, patch });
  }
  return events;
}

export function legalFor<G extends RuleTypes>(
  game: Game<G>,
  state: State<G>,
  viewer: Viewer,
): G['action'][] | null {
  if (state.status !== 'running' || (viewer.seat === null && !viewer.host)) return [];
  return game.legal(viewOf(state, viewer), viewer);
}
