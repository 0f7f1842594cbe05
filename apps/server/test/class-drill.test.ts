// A whole lesson on the built server, with its default limits and the real clock.
import { pupilsOf } from '@tiny-robots/classroom';
import { Client } from '@tiny-robots/client';
import { Random } from '@tiny-robots/engine';
import { expect, onTestFinished, test } from 'vitest';
import { eventually, Relay } from '../testing/index.ts';
import { ServerProcess } from '../testing/server-process.ts';

const random = new Random('drill');

function connect(url) {
  const client = new Client(url, { reconnectionDelay: 20, reconnectionDelayMax: 200 });
  onTestFinished(() => client.close());
  return client;
}

/** A student's page: it follows the teacher from room to room, and plays at random. */
async function student(url, code, name) {
  const relay = await Relay.to(url);
  const client = connect(relay.url);
  const { room, seat, token } = await client.join({ code, name });
  const lesson = client.open(room, { token });
  let match;
  let isPlaying = false;

  function play() {
    const { phase, snapshot } = match.state.value;
    if (isPlaying || phase !== 'live' || !snapshot.legal?.length) return;
    isPlaying = true;
    const done = (refusal) => {
      if (refusal && !['paused', 'stale', 'finished', 'forbidden'].includes(refusal.code))
        faults.push(refusal);
      isPlaying = false;
      setTimeout(play, refusal ? 50 : 0);
    };
    match.play(random.pick(snapshot.legal)).then(
      () => done(),
      (error) => done(error.code ? error : undefined),
    );
  }

  const faults = [];
  lesson.state.subscribe(({ snapshot }) => {
    const next = snapshot?.view.own[seat]?.room;
    if (!next || next === match?.room) return;
    match?.close();
    match = client.open(next, { token });
    match.state.subscribe(play);
  });
  return { seat, relay, lesson, faults };
}

/** Points and tiebreaks from the matches' own logs, with none of the classroom's code. */
async function standingsFromLogs(tournament, logOf) {
  const games = [];
  for (const { left, right, rooms } of tournament.rounds.flat()) {
    const names = [left, right].map((side) => tournament.entrants[side]?.name);
    if (right === null) games.push({ names, winner: names[0] });
    else {
      const events = await logOf(rooms[0]);
      expect(events[0].patch[0].value.players.map(({ name }) => name)).toEqual(names);
      const knockout = events.find(({ result }) => result?.shieldLeft === 0)?.result.actor;
      const stayed = names.filter(
        (_name, side) => tournament.entrants[[left, right][side]].out !== 'withdrawn',
      );
      if (!knockout) expect(stayed).toHaveLength(1);
      games.push({ names, winner: knockout ?? stayed[0] });
    }
  }
  const points = (name) => games.filter(({ winner }) => winner === name).length;
  const opponents = (name, won) =>
    games
      .filter(({ names, winner }) => names.includes(name) && (!won || winner === name))
      .map(({ names }) => names.find((other) => other !== name));
  const total = (names) => names.filter(Boolean).reduce((sum, name) => sum + points(name), 0);
  const merit = (name) => points(name) * 1e4 + total(opponents(name)) * 100 + total(opponents(name, true));
  const names = tournament.entrants.map(({ name }) => name);
  return Object.fromEntries(
    names.map((name) => [
      name,
      [points(name), 1 + names.filter((other) => merit(other) > merit(name)).length],
    ]),
  );
}

test(
  '44 students play a race and a Swiss through drops, a latecomer, a removal, a pause and a kill',
  { timeout: 240_000 },
  async () => {
    const server = await ServerProcess.start();
    onTestFinished(() => server.dispose());
    const desk = connect(server.url);
    const { room, code, hostToken } = await desk.create({ game: 'class' });
    const teacher = desk.open(room, { hostToken });
    const view = () => teacher.state.value.snapshot.view;
    const until = (isSo) =>
      teacher.state.until(
        ({ phase, snapshot }) => phase === 'live' && isSo(snapshot.view.shared.activity ?? {}),
      );
    const get = async (path) =>
      (
        await fetch(`${server.url}/api/rooms/${path}`, {
          headers: { authorization: `Bearer ${hostToken}`, connection: 'close' },
        })
      ).json();

    const names = Array.from({ length: 45 }, (_, index) => `Pupil Number${index}`);
    await teacher.play({ type: 'roster', students: names.map((name) => ({ name })) });
    const students = await Promise.all(names.slice(0, 44).map((name) => student(server.url, code, name)));
    async function dropAFifth(meanwhile) {
      const dropped = random
        .shuffled(students.filter(({ lesson }) => lesson.state.value.phase === 'live'))
        .slice(0, 9);
      for (const { relay } of dropped) Object.assign(relay, { isDown: true }).cut();
      await eventually(() =>
        dropped.every(({ seat }) => teacher.state.value.snapshot.presence.awaySince[seat] !== null),
      );
      await meanwhile();
      for (const { relay } of dropped) relay.isDown = false;
    }

    await teacher.play({
      type: 'start',
      activity: { kind: 'race', game: 'arena', options: { mode: 'classic' } },
    });
    await dropAFifth(() => until(({ leaders }) => leaders.length > 0));
    await until(({ status }) => status === 'ended');
    expect(pupilsOf(view()).map(({ student }) => student.marks[0]?.seconds > 0)).toEqual([
      ...Array(44).fill(true),
      false,
    ]);

    await teacher.play({ type: 'start', activity: { kind: 'tournament', format: 'swiss', rounds: 4 } });
    const nextRound = async (round) => {
      await until(
        (activity) => activity.round === round || (activity.round === round - 1 && activity.nextRoundAt),
      );
      await teacher.play({ type: 'next-round' }).catch((refusal) => expect(refusal.code).toBe('stale'));
    };
    students.push(await student(server.url, code, names[44]));
    await teacher.state.until(() => view().host.tournament.entrants.length === 45);

    await dropAFifth(async () => {});
    await nextRound(2);
    await teacher.play({ type: 'pause' });
    const live = view().host.tournament.rounds[1].find((pairing) => pairing.live);
    await eventually(async () => ['paused', 'finished'].includes((await get(live.rooms[0])).status));
    await teacher.play({ type: 'remove', seat: view().host.tournament.entrants[live.left].seats[0] });
    await teacher.play({ type: 'resume' });

    await nextRound(3);
    await teacher.state.until(() =>
      view().host.tournament.rounds[2].some(({ rooms, result }) => rooms.length > 0 && result),
    );
    await server.restart('SIGKILL');
    await nextRound(4);
    await until(({ status }) => status === 'ended');

    const { tournament } = view().host;
    expect(tournament.rounds.map((round) => round.length)).toEqual([22, 23, 22, 22]);
    const marked = pupilsOf(view()).map(({ robot, student: { marks } }) => [
      robot,
      [marks[1].score, marks[1].rank],
    ]);
    expect(Object.fromEntries(marked)).toEqual(
      await standingsFromLogs(tournament, async (id) => (await get(`${id}/events`)).events),
    );
    expect(view()).toEqual((await get(room)).view);
    expect(students.flatMap(({ faults }) => faults)).toEqual([]);
    expect(server.output).not.toContain('"level":50');
  },
);
