import { GAME_NUMBERS, gameKey, teamKey, textAt, type Entries, type GameNumber } from './entries.ts';
import { stepsOf } from './flowchart.ts';
import { ROW_KINDS, rowOf } from './rows.ts';

export interface Field {
  label: string;
  hint: string;
  /** The most characters that its editor takes. */
  length: number;
  /** One answer for all three games. */
  ofTeam?: true;
  oneLine?: true;
  code?: true;
}

const line = (label: string, hint: string): Field => ({ label, hint, length: 60, oneLine: true });
const note = (label: string, hint: string, length = 1000): Field => ({ label, hint, length });
const code = (field: Field): Field => ({ ...field, code: true });
const ofTeam = (field: Field): Field => ({ ...field, ofTeam: true });
const onPoster = (label: string, hint: string): Field => ofTeam(note(label, hint, 300));

export const FIELDS = {
  team: ofTeam(line('Team', 'What do you call yourselves?')),
  name: line('Game name', 'Short, and fun to say.'),
  mission: note('Mission', 'What is the player trying to do?'),
  player: note('Player', 'Who do they get to be?'),
  rules: note('Rules', 'One rule on each line.'),
  win: note('How to win', 'What has to happen?'),
  lose: note('How to lose', 'What ends the game badly?'),
  mistake: note('What a mistake gets', 'The player types nonsense. What then?'),

  input: note('Input', 'What does the player type?'),
  mainRule: note('Main rule', 'What does the program do with it?'),
  decision: note('The decision', 'Which yes-or-no question does it ask?'),
  messages: note('Messages', 'What can it print?'),
  winCondition: note('Winning condition', 'Write it as Python would test it.'),
  exitCondition: note('Losing or exit condition', 'When does the loop stop without a win?'),

  parent: ofTeam(code(line('Parent class', 'Such as Game. All three games share it.'))),
  commonAttributes: ofTeam(code(note('Common attributes', 'Such as name, difficulty.', 150))),
  commonMethod: ofTeam(code(line('Common method', 'Written once, in the parent. Such as run.'))),
  overriddenMethod: ofTeam(code(line('Overridden method', 'Each child has its own. Such as play.'))),
  child: code(line('Child class', 'This game’s class.')),
  attributes: code(note('Its own attributes', 'What only this game remembers, with commas between.', 150)),
  object: code(note('Example object', 'A line of Python that makes one.', 150)),

  decorator: note(
    'Decorator',
    'Which method does it wrap, and what does it log at the start and the finish?',
  ),
  generator: note('Generator', 'What does it yield for each round or clue?'),
  exceptions: note('Exception handling', 'Which error can happen, and what do you do when you catch it?'),
  checks: note('Defensive checks', 'How do you check names, difficulty, scores and this game’s own input?'),

  bug: note('The most dangerous bug', 'Which mistake in the code would spoil the game most?'),
  fix: note('Its fix', 'How do you keep it out?'),

  theme: ofTeam(line('Theme', 'Your family’s name, or a theme of your own.')),
  teamMission: onPoster('Our mission', 'What do your three games set out to do?'),
  tie: onPoster('What ties the games together', 'What do all three have in common?'),
  posterDecorator: onPoster('Our decorator', 'In a sentence.'),
  posterGenerator: onPoster('Our generator', 'In a sentence.'),
  posterExceptions: onPoster('Our exception handling', 'In a sentence.'),
  posterChecks: onPoster('Our defensive checks', 'In a sentence.'),
  testPlan: onPoster('Test plan', 'How will you show that the games work?'),
  unique: onPoster('Unique feature', 'What has no other team thought of?'),
} as const satisfies Record<string, Field>;

export type FieldName = keyof typeof FIELDS;

export interface Sheet {
  id: 'idea' | 'io' | 'classes' | 'flowchart' | 'features' | 'bugs' | 'poster';
  title: string;
  task: string;
  groups: { title?: string; fields: FieldName[] }[];
}

export const SHEETS: readonly Sheet[] = [
  {
    id: 'idea',
    title: 'Idea canvas',
    task: 'Dream up the game, and say it so that a friend could play it.',
    groups: [
      { fields: ['team', 'name', 'mission', 'player'] },
      { fields: ['rules', 'win', 'lose', 'mistake'] },
    ],
  },
  {
    id: 'io',
    title: 'Input, process, output',
    task: 'Follow one turn through the program.',
    groups: [
      { title: 'In', fields: ['input'] },
      { title: 'Process', fields: ['mainRule', 'decision'] },
      { title: 'Out', fields: ['messages', 'winCondition', 'exitCondition'] },
    ],
  },
  {
    id: 'classes',
    title: 'Class blueprint',
    task: 'Decide what every game shares, and what is this one’s own.',
    groups: [
      { title: 'The parent', fields: ['parent', 'commonAttributes', 'commonMethod', 'overriddenMethod'] },
      { title: 'The child', fields: ['child', 'attributes', 'object'] },
    ],
  },
  {
    id: 'flowchart',
    title: 'Flowchart',
    task: 'List the steps and yes-or-no decisions from start to end.',
    groups: [],
  },
  {
    id: 'features',
    title: 'Four features',
    task: 'Give each of the four a real job in this game.',
    groups: [{ fields: ['decorator', 'generator', 'exceptions', 'checks'] }],
  },
  {
    id: 'bugs',
    title: 'Bug Hunter',
    task: 'Say what should happen, then run it and see whether it does.',
    groups: [{ fields: ['bug', 'fix'] }],
  },
  {
    id: 'poster',
    title: 'Final blueprint',
    task: 'One poster for all three games.',
    groups: [
      { fields: ['theme', 'teamMission', 'tie'] },
      { fields: ['posterDecorator', 'posterGenerator', 'posterExceptions', 'posterChecks'] },
      { fields: ['testPlan', 'unique'] },
    ],
  },
];

export function keyOf(name: FieldName, game: GameNumber): string {
  return 'ofTeam' in FIELDS[name] ? teamKey(name) : gameKey(game, name);
}

export const answerTo = (entries: Entries, name: FieldName, game: GameNumber = 1): string =>
  textAt(entries, keyOf(name, game));

const fieldsOf = ({ groups }: Sheet): FieldName[] => groups.flatMap(({ fields }) => fields);

/** Whether nothing on the sheet is left blank. */
export function isFilledIn(entries: Entries, sheet: Sheet, game: GameNumber): boolean {
  if (sheet.id === 'flowchart') {
    const steps = stepsOf(entries, game);
    return steps.some(({ kind }) => kind === 'decision') && steps.every(({ text }) => text);
  }
  const hasRows = sheet.id !== 'bugs' || ROW_KINDS.every((kind) => rowOf(entries, game, kind).isWritten);
  return hasRows && fieldsOf(sheet).every((name) => answerTo(entries, name, game));
}

/** The poster counts once. */
export function progressOf(entries: Entries): { filled: number; sheets: number } {
  const filled = SHEETS.flatMap((sheet) =>
    GAME_NUMBERS.slice(0, sheet.id === 'poster' ? 1 : undefined).map((game) =>
      isFilledIn(entries, sheet, game),
    ),
  );
  return { filled: filled.filter(Boolean).length, sheets: filled.length };
}

/** What one sheet shows and nothing else, for the projector. */
export function entriesOn(entries: Entries, sheet: Sheet, game: GameNumber): Entries {
  const diagram: FieldName[] = [
    'team',
    'name',
    'parent',
    'commonAttributes',
    'commonMethod',
    'overriddenMethod',
    'child',
    'attributes',
  ];
  const keys = new Set(
    sheet.id === 'poster'
      ? GAME_NUMBERS.flatMap((each) => [...fieldsOf(sheet), ...diagram].map((name) => keyOf(name, each)))
      : [...fieldsOf(sheet), 'name' as const].map((name) => keyOf(name, game)),
  );
  const prefixes = sheet.id === 'bugs' ? [gameKey(game, 'test.')] : [];
  if (sheet.id === 'flowchart') prefixes.push(...stepsOf(entries, game).map(({ key }) => `${key}.`));
  const isShown = (key: string): boolean =>
    keys.has(key) || prefixes.some((prefix) => key.startsWith(prefix));
  return Object.fromEntries(Object.entries(entries).filter(([key]) => isShown(key)));
}
