import type { RoundTypes } from '@tiny-robots/classroom/view';
import type { RoomEvent } from '@tiny-robots/protocol';
import type { GameScreens } from '../contract.ts';
import Board from './Board.svelte';

const valueAt = ({ patch }: RoomEvent<RoundTypes>, field: string): unknown =>
  patch.find(({ path }) => path.join() === `shared,${field}`)?.value;

export const screens: GameScreens<RoundTypes> = {
  Board,
  format: () => 'group',
  title: ({ shared }) => shared.title,
  headline: () => 'That was the last question',
  replayStepMs: () => 400,
  settings: ({ shared }) => [shared.scoring === 'speed' ? 'Speed counts' : 'A point an answer'],
  narrate(event) {
    const number = valueAt(event, 'number') as number | undefined;
    if (number) return `Question ${number} was asked.`;
    return valueAt(event, 'reveal') ? 'The answer was shown.' : null;
  },
  cue: () => null,
  ending({ shared, own }) {
    const [me] = Object.values(own);
    const [leader] = shared.leaders;
    if (me) return `You scored ${me.score}.`;
    return leader ? `The top score was ${leader.score}.` : 'Nobody scored.';
  },
  absence: () => 'The round goes on without them.',
  actions: {},
};
