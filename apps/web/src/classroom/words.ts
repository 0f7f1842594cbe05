import type { Activity, ActivityKind, Format, Mark, Role, Tournament } from '@tiny-robots/classroom/view';
import { counted } from '../kit/counted.ts';

export const KINDS: { value: ActivityKind; label: string; hint: string }[] = [
  { value: 'practice', label: 'Practice', hint: 'Everyone plays alone, as often as they like.' },
  { value: 'duels', label: 'Duels', hint: 'Random pairs play one match. A bot takes the odd seat.' },
  { value: 'race', label: 'Race', hint: 'Everyone plays the very same game alone, with a live top five.' },
  { value: 'together', label: 'All together', hint: 'The whole class plays on one board.' },
  { value: 'tournament', label: 'Tournament', hint: 'Everyone who is here is entered.' },
];

export const FORMATS: { value: Format; label: string; hint: string }[] = [
  { value: 'swiss', label: 'Swiss', hint: 'Everyone plays every round, against someone with a like score.' },
  { value: 'knockout', label: 'Knockout', hint: 'Lose once and you are out, free to watch or practise.' },
  { value: 'round-robin', label: 'Round robin', hint: 'Everyone meets everyone. Best for a few entrants.' },
];

export const figure = (score: number): string => `${Math.round(score * 10) / 10}`;

export function markText({ score, rank, seconds }: Mark): string {
  const parts = [
    counted(score, 'point'),
    rank !== null && `rank ${rank}`,
    seconds !== null && `${seconds} s`,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function stageOf({ status, round, plannedRounds, nextRoundAt }: Activity): string {
  if (status !== 'running') return status === 'ended' ? 'Finished' : 'Finishing…';
  if (nextRoundAt !== null) return `Round ${round + 1} starts in`;
  return round > 0 ? `Round ${round} of ${plannedRounds}` : '';
}

/** `round` counts from 0. */
export function roundName({ format, plannedRounds }: Tournament, round: number): string {
  const closing = ['Final', 'Semi-finals', 'Quarter-finals'][plannedRounds - 1 - round];
  return (format === 'knockout' && closing) || `Round ${round + 1}`;
}

export const DUTIES: Record<Role, string> = {
  'Game Architect': 'The rules, the parent class and its shared attributes.',
  'Python Programmer': 'Classes, constructors and inheritance.',
  'Debugger and Safety Inspector': 'Bad input, exceptions and edge cases.',
  'Game Presenter': 'Joins the games up, and explains how they work.',
};
