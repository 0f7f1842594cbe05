// How long after the teacher's click does the last student hold their match, and what does each student cost?
import type { ClassView } from '@tiny-robots/classroom';
import type { Notices } from '@tiny-robots/protocol';
import { percentile, printTable } from './figures.ts';
import { Player, timed, times, withServer } from './load.ts';

const ROUNDS = 9;

async function cpuMs(url: string): Promise<number> {
  const metrics = await (await fetch(`${url}/metrics`)).text();
  return 1000 * Number(/^process_cpu_seconds_total (.+)$/m.exec(metrics)?.[1]);
}

/** Resolves with the next room that the class sends this student to. */
function nextRoom({ socket }: Player): Promise<string> {
  return new Promise((resolve) => {
    socket.on('room:events', function hear({ events }: Notices['room:events']) {
      const told = events
        .flatMap(({ patch }) => patch)
        .find(({ path, value }) => path[0] === 'own' && path[2] === 'room' && value);
      if (!told) return;
      socket.off('room:events', hear);
      resolve(told.value as string);
    });
  });
}

function measure(size: number): Promise<(string | number)[]> {
  return withServer(async ({ url }) => {
    const teacher = new Player(url);
    const { room, code, hostToken } = await teacher.ask('room:create', { game: 'class' });
    await teacher.ask('room:join', { room, token: hostToken });
    let ids = 0;
    const act = (action: object): Promise<unknown> =>
      teacher.ask('turn:play', { room, id: `${ids++}`, action });
    const view = async (): Promise<ClassView> =>
      (await teacher.ask('room:watch', { room })).view as ClassView;
    const names = Array.from({ length: size }, (_, index) => `Pupil Number${index}`);
    const importMs = await timed(() => act({ type: 'roster', students: names.map((name) => ({ name })) }));
    const students = names.map((name) => ({ name, player: new Player(url), token: '' }));
    const joinMs = await timed(() =>
      Promise.all(
        students.map(
          async (each) =>
            (each.token = (await each.player.ask('room:join', { code, name: each.name })).token),
        ),
      ),
    );

    const [reached, costs] = [[], []] as [number[], number[]];
    for (let round = 0; round < ROUNDS; round++) {
      const cpuBefore = await cpuMs(url);
      const arrivals = Promise.all(
        students.map(async ({ player, token }) =>
          player.ask('room:join', { room: await nextRoom(player), token }),
        ),
      );
      reached.push(
        await timed(() => Promise.all([act({ type: 'start', activity: { kind: 'tournament' } }), arrivals])),
      );
      costs.push(((await cpuMs(url)) - cpuBefore) / size);
      await act({ type: 'end' });
      while ((await view()).shared.activity?.status !== 'ended');
      const matches = await arrivals;
      await times(size, async (index) =>
        students[index]?.player.ask('room:leave', { room: matches[index]?.room ?? '' }),
      );
    }
    const headers = { authorization: `Bearer ${hostToken}` };
    const reportMs = await timed(async () =>
      (await fetch(`${url}/api/rooms/${room}/report?format=xlsx`, { headers })).arrayBuffer(),
    );
    const whole = [percentile(reached, 0.5), percentile(reached, 1)].map(Math.round);
    return [
      size,
      ...whole,
      percentile(costs, 0.5).toFixed(2),
      ...[importMs, joinMs, reportMs].map(Math.round),
    ];
  });
}

export async function run(): Promise<void> {
  printTable(
    [
      'Students',
      'Round reaches all, median ms',
      'Slowest round, ms',
      'Server CPU ms a student',
      'Roster import, ms',
      'All join, ms',
      'xlsx report, ms',
    ],
    [await measure(30), await measure(300)],
  );
}
