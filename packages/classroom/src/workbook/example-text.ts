import type { GameNumber } from './entries.ts';
import type { StepKind, Way } from './flowchart.ts';
import type { Expectation, RowKind } from './rows.ts';
import type { FieldName } from './sheets.ts';

export interface ExampleGame {
  against: string;
  answers: Partial<Record<FieldName, string>>;
  steps: Record<string, { text: string; kind?: StepKind } & Partial<Record<Way, string>>>;
  rows: Record<RowKind, { setup?: string; inputs: string; expect: Expectation; text?: string }>;
}

export const EXAMPLE_TEAM: Partial<Record<FieldName, string>> = {
  team: 'Bolt and Nova',
  parent: 'Game',
  commonAttributes: 'name, difficulty',
  commonMethod: 'run',
  overriddenMethod: 'play',
  theme: 'Against the Odds',
  teamMission:
    'Three small emergencies: a locked vault, a landing on Mars and a stranded person. Think before you type!',
  tie: 'Each game is a child of Game. One loop calls run() on all three, and each answers with its own play(). That is polymorphism.',
  posterDecorator: '@log_game prints a line when any game starts, and another when it finishes.',
  posterGenerator: 'yield hands out clues, tasks and instructions one at a time.',
  posterExceptions: 'Letters in place of a number, or input that is cut off, never crash a game.',
  posterChecks: 'Names, difficulty, scores and every input are checked before anything changes.',
  testPlan:
    'Five tests for each game: normal, wrong, invalid, boundary and repeated. All fifteen must be green before we show it.',
  unique: 'The vault hints higher or lower. Mars sends its tasks singly. The robot refuses an unsafe move.',
};

const vault: ExampleGame = {
  against: 'vault',
  answers: {
    name: 'Vault Breaker',
    mission: 'Find the secret code and open the vault before it locks for good.',
    player: 'A detective.',
    rules: 'The code is from 100 to 999.\nYou have three guesses.\nEach miss says higher or lower.',
    win: 'Type the code within three guesses.',
    lose: 'Miss three times.',
    mistake: 'Letters, or a number out of range, get a helpful message and cost no guess.',
    input: 'A guess: a whole number from 100 to 999.',
    mainRule: 'Check the guess, use up one attempt, and compare it with the code.',
    decision: 'Is the guess the secret code?',
    messages: 'Higher. Lower. The vault opens! The vault stays locked.',
    winCondition: 'guess == secret_code',
    exitCondition: 'attempts == 0',
    child: 'VaultBreaker',
    attributes: 'secret_code, attempts',
    object: 'vault = VaultBreaker("Vault", "easy")',
    decorator:
      '@log_game wraps run(). It prints “Vault Breaker started” before the first guess and “Vault Breaker finished” after the last.',
    generator:
      'clues() yields one true clue each time the detective asks, such as “The code is odd”. Clues are optional.',
    exceptions: 'int("hello") raises ValueError. We catch it, ask for digits, and keep the attempt.',
    checks:
      'The name is not blank. Difficulty is easy, medium or hard. Scores and attempts never go below 0. A guess is from 100 to 999.',
    bug: 'Bad input uses up an attempt, so a slip of the finger can lose the game.',
    fix: 'Check the input first, and only then count the attempt.',
  },
  steps: {
    ask: { text: 'Ask for a guess' },
    valid: { kind: 'decision', text: 'From 100 to 999?', no: 'ask' },
    right: { kind: 'decision', text: 'Is it the code?', yes: 'won' },
    hint: { text: 'Use an attempt. Say higher or lower' },
    more: { kind: 'decision', text: 'Attempts left?', yes: 'ask' },
    lost: { kind: 'end', text: 'It stays locked' },
    won: { kind: 'end', text: 'The vault opens' },
  },
  rows: {
    normal: { setup: 'secret=427', inputs: '427', expect: 'won' },
    wrong: { setup: 'secret=427', inputs: '200', expect: 'contains', text: 'higher' },
    invalid: { setup: 'secret=427', inputs: 'hello', expect: 'refused' },
    boundary: { setup: 'secret=427', inputs: '99', expect: 'refused' },
    repeated: { setup: 'secret=427', inputs: '200\n300\n500', expect: 'lost' },
  },
};

const mars: ExampleGame = {
  against: 'mars',
  answers: {
    name: 'Mission to Mars',
    mission: 'Bring the crew down safely: oxygen check, navigation, landing.',
    player: 'A mission commander.',
    rules:
      'Tasks come one at a time, in order.\nDONE completes the task.\nSKIP moves on without it.\nQUIT ends the mission.',
    win: 'Complete all three tasks.',
    lose: 'Skip a task, or quit.',
    mistake: 'A blank is refused. Any other word leaves the task incomplete, to try again.',
    input: 'One word: DONE, SKIP or QUIT.',
    mainRule: 'DONE adds one to the count and brings the next task.',
    decision: 'Did the commander type DONE?',
    messages: 'The next task. Still incomplete. A summary of all three.',
    winCondition: 'completed == 3',
    exitCondition: 'word == "QUIT", or the tasks run out with completed < 3',
    child: 'MissionToMars',
    attributes: 'tasks, completed',
    object: 'mars = MissionToMars("Mars", "easy")',
    decorator:
      '@log_game wraps run(). It logs the launch before the first task and the finish after the summary.',
    generator:
      'next_task() yields oxygen check, navigation and landing, and then stops. There is no fourth task.',
    exceptions:
      'Interrupted input raises EOFError or KeyboardInterrupt. We catch both and still print the summary.',
    checks:
      'The name is not blank. Difficulty is easy, medium or hard. The count stays from 0 to 3. A blank answer is refused.',
    bug: 'The mission is called a success while tasks are still undone.',
    fix: 'Count the completed tasks, and say success only at three.',
  },
  steps: {
    show: { text: 'Show the task. Read a word' },
    done: { kind: 'decision', text: 'Is it DONE?', no: 'leave' },
    count: { text: 'Count the task', next: 'more' },
    leave: { kind: 'decision', text: 'SKIP or QUIT?', no: 'show' },
    more: { kind: 'decision', text: 'More to do?', yes: 'show' },
    all: { kind: 'decision', text: 'All three done?', no: 'lost' },
    won: { kind: 'end', text: 'Success' },
    lost: { kind: 'end', text: 'Incomplete' },
  },
  rows: {
    normal: { inputs: 'DONE\nDONE\nDONE', expect: 'won' },
    wrong: { inputs: 'NO', expect: 'contains', text: 'still incomplete' },
    invalid: { inputs: '(blank)', expect: 'refused' },
    boundary: { inputs: 'DONE\nDONE\nDONE\nDONE', expect: 'refused' },
    // If the first task could count twice, two DONEs and a SKIP would not leave the mission short.
    repeated: { inputs: 'DONE\nDONE\nSKIP', expect: 'lost' },
  },
};

const rescue: ExampleGame = {
  against: 'rescue',
  answers: {
    name: 'Robot Rescue',
    mission: 'Steer a robot across a 3 × 3 grid to a stranded person.',
    player: 'A rescue operator.',
    rules: 'Start at (0, 0).\nMove with U, D, L or R.\nAn obstacle blocks (1, 1).\nYou have six turns.',
    win: 'Reach the person at (2, 2).',
    lose: 'Use all six turns without getting there.',
    mistake: 'An unknown letter or an unsafe move is refused. The robot stays, and no turn is used.',
    input: 'One letter: U, D, L or R.',
    mainRule: 'Work out the new place, check it, and only then move.',
    decision: 'Is the new place on the grid, and free?',
    messages: 'Where the robot is. Why it cannot go there. Rescued!',
    winCondition: '(x, y) == goal',
    exitCondition: 'turns_left == 0',
    child: 'RobotRescue',
    attributes: 'x, y, goal, obstacle',
    object: 'robot = RobotRescue("Rescue", "easy")',
    decorator: '@log_game wraps run(). It logs when the robot sets off and when the rescue is over.',
    generator:
      'instructions() yields one line of help at a time, for an operator who wants it. It is optional.',
    exceptions:
      'Interrupted input raises EOFError or KeyboardInterrupt. We catch both and stop the robot safely.',
    checks:
      'The name is not blank. Difficulty is easy, medium or hard. The score is never negative. A move stays on the grid and off the obstacle.',
    bug: 'The robot moves before the check, and ends up inside the obstacle.',
    fix: 'Work out the new place, check it, then move.',
  },
  steps: {
    ask: { text: 'Read a letter. Work out the new place' },
    safe: { kind: 'decision', text: 'Is it safe?', no: 'ask' },
    move: { text: 'Move, and use a turn' },
    there: { kind: 'decision', text: 'At the goal?', yes: 'won' },
    more: { kind: 'decision', text: 'Turns left?', yes: 'ask' },
    lost: { kind: 'end', text: 'Out of turns' },
    won: { kind: 'end', text: 'Rescued' },
  },
  rows: {
    normal: { inputs: 'D', expect: 'contains', text: '(1, 0)' },
    wrong: { inputs: 'D\nR', expect: 'refused' },
    invalid: { inputs: 'X', expect: 'refused' },
    boundary: { inputs: 'L', expect: 'unchanged' },
    repeated: { inputs: 'D\nR\nR\nR', expect: 'unchanged' },
  },
};

export const EXAMPLE_GAMES: Record<GameNumber, ExampleGame> = { 1: vault, 2: mars, 3: rescue };
