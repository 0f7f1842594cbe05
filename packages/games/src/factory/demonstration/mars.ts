import { refuse } from '../mechanics/reading.ts';
import { soloGame, type Ruling } from '../mechanics/solo.ts';

export interface MarsTask {
  name: string;
  state: 'current' | 'completed' | 'skipped' | 'not done';
  /** Controls to work, in this order, before DONE counts. None on the easy level. */
  checklist: string[];
}

export interface MarsBoard {
  /** Those that have been shown so far. */
  tasks: MarsTask[];
  /** How much of the current checklist is done. */
  ticked: number;
  slips: number;
}

const CONTROLS = {
  'Oxygen check': ['VALVE', 'FILTER', 'PUMP', 'TANK', 'MASK'],
  Navigation: ['RADAR', 'MAP', 'GYRO', 'RADIO', 'THRUST'],
  Landing: ['SHIELD', 'CHUTE', 'LEGS', 'BRAKE', 'LIGHTS'],
};

const currentOf = ({ tasks }: MarsBoard): MarsTask => tasks.at(-1) as MarsTask;

function summary({ tasks }: MarsBoard): Pick<Ruling, 'message' | 'round' | 'facts'> {
  const success = tasks.every(({ state }) => state === 'completed');
  const list = tasks.map(({ name, state }) => `${name}: ${state}.`).join(' ');
  return {
    message: `${success ? 'Mission success!' : 'Mission incomplete.'} ${list}`,
    round: success ? 'won' : 'lost',
    facts: { success, tasks: tasks.map(({ name, state }) => ({ name, state })) },
  };
}

function abandon(board: MarsBoard, tasks: MarsTask[]): Ruling {
  currentOf(board).state = 'not done';
  board.tasks.push(
    ...tasks.slice(board.tasks.length).map((left): MarsTask => ({ ...left, state: 'not done' })),
  );
  return { outcome: 'incomplete', ...summary(board) };
}

function work(board: MarsBoard, word: string): string {
  const { name, checklist } = currentOf(board);
  if (word === checklist[board.ticked])
    return `${word} is set. Next: ${checklist[++board.ticked] ?? 'DONE'}.`;
  board.slips++;
  board.ticked = 0;
  const advice =
    checklist.length > 0 ? `Start its checklist again with ${checklist[0]}.` : 'Type DONE, SKIP or QUIT.';
  return `${name} is still incomplete. ${advice}`;
}

export const mars = soloGame({
  id: 'mars',
  clock: { per: 'game', seconds: [null, null, 45] },
  deal({ level, random }) {
    const tasks = Object.entries(CONTROLS).map(([name, controls]): MarsTask => ({
      name,
      state: 'current',
      checklist: random.shuffled(controls).slice(0, [0, 3, 5][level]),
    }));
    const board: MarsBoard = { tasks: tasks.slice(0, 1), ticked: 0, slips: 0 };
    return { board, key: tasks };
  },
  read: (text) => text || refuse('Type DONE to complete the task, SKIP to move on or QUIT to stop.'),
  judge(board, word, tasks) {
    if (word === 'QUIT') return abandon(board, tasks);
    const task = currentOf(board);
    const later = tasks.slice(board.tasks.length);
    const isDone = word === 'DONE' && board.ticked === task.checklist.length;
    if (!isDone && word !== 'SKIP') return { outcome: 'incomplete', message: work(board, word) };
    const ruling = isDone
      ? { outcome: 'completed', points: Math.max(100, 300 - 50 * board.slips) }
      : { outcome: 'incomplete' };
    task.state = isDone ? 'completed' : 'skipped';
    board.ticked = board.slips = 0;
    if (!later[0]) return { ...ruling, ...summary(board) };
    board.tasks.push({ ...later[0] });
    return { ...ruling, message: `${task.name} ${task.state}. Next task: ${later[0].name}.` };
  },
  expire: abandon,
  guess: (board) => currentOf(board).checklist[board.ticked] ?? 'DONE',
});
