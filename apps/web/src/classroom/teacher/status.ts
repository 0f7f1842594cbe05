import type { Pupil } from '@tiny-robots/classroom/view';

export const STATUS_WORDS = {
  help: 'Needs help',
  stuck: 'Stuck',
  idle: 'Idle',
  offline: 'Offline',
  expected: 'Not joined',
  removed: 'Removed',
  playing: 'Playing',
  practising: 'Practising',
  done: 'Finished',
  free: 'Ready',
};
export type Status = keyof typeof STATUS_WORDS;

/** The one thing that the teacher most needs to know of a student. */
export function statusOf({ student }: Pupil, isOnline: boolean, activity: number | undefined): Status {
  if (student.attendance === 'expected' || student.attendance === 'removed') return student.attendance;
  if (student.needsHelp) return 'help';
  if (!isOnline) return 'offline';
  if (student.doing === 'free') return student.marks[activity ?? -1] ? 'done' : 'free';
  return student.trouble ?? student.doing;
}
