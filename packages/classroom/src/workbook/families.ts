export interface Family {
  title: string;
  /** What its team is to practise. */
  focus: string;
}

/** The keys are stored with teams. */
export const FAMILIES = {
  numbers: { title: 'Number Detectives', focus: 'checking numbers, counting attempts, generating questions' },
  science: { title: 'Science Explorers', focus: 'generating questions, checking answers, keeping score' },
  treasure: { title: 'Treasure Hunters', focus: 'generating clues, checking answers, controlled progress' },
  words: { title: 'Word Wizards', focus: 'checking strings, generating words, empty answers' },
  cyber: { title: 'Cyber Guardians', focus: 'input rules, defensive checks, safe test data' },
  mazes: { title: 'Maze Masters', focus: 'checking commands, generating moves, blocked paths' },
  shops: { title: 'Smart Shopkeepers', focus: 'checking numbers, negatives, exceptions' },
  sports: {
    title: 'Sports Champions',
    focus: 'checking scores, a decorator for match logs, a generator for rounds',
  },
  traffic: { title: 'Traffic Controllers', focus: 'valid states, rule-driven behaviour, checking routes' },
  eco: { title: 'Eco Innovators', focus: 'checking categories, generating scenarios, missing readings' },
  creative: { title: 'Creative Thinkers', focus: 'generating rounds, tracking attempts, reusable rules' },
} as const satisfies Record<string, Family>;

export type FamilyId = keyof typeof FAMILIES;
export const FAMILY_IDS = Object.keys(FAMILIES) as FamilyId[];
