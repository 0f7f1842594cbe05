import type { BotLevel } from '@tiny-robots/protocol';

export const BOT_LEVELS: readonly { value: BotLevel; label: string; hint: string }[] = [
  { value: 'easy', label: 'Easy', hint: 'Good for a first match.' },
  { value: 'medium', label: 'Medium', hint: 'It thinks, but it slips.' },
  { value: 'perfect', label: 'Perfect', hint: 'It never makes a mistake.' },
];
