// What the host of a class or a tournament does while it runs.
import type { Viewer } from '@tiny-robots/engine';
import { Refusal } from '@tiny-robots/protocol';
import type { Scene } from '../scene.ts';
import { correct, withdraw } from '../tournament/rounds.ts';
import type { Tournament } from '../tournament/types.ts';
import type { RunningAction } from '../types.ts';
import { end, moveOn } from './activities.ts';
import { publishStandings } from './contest.ts';
import { dismiss, setSpotlight } from './floor.ts';
import { pause, resume } from './pause.ts';

export function requireHost({ host }: Viewer): void {
  if (!host) throw new Refusal('forbidden', 'Only the host can do that.');
}

function tournamentOf(scene: Scene): Tournament {
  if (!scene.tournament) throw new Refusal('invalid', 'There is no tournament.');
  return scene.tournament;
}

export function control(scene: Scene, actor: Viewer, action: RunningAction): void {
  if (action.type !== 'withdraw' || action.entrant !== undefined) requireHost(actor);
  const { running, shared } = scene;
  switch (action.type) {
    case 'end':
      return end(scene);
    case 'pause':
      return pause(scene, 'teacher');
    case 'resume':
      return resume(scene);
    case 'spotlight':
      if (action.room !== null) shared.exhibit = false;
      return setSpotlight(scene, action.room);
    case 'next-round':
      if (!running?.nextRoundAt) throw new Refusal('stale', 'No round is waiting to start.');
      return moveOn(scene, { skipBreak: true });
    case 'withdraw': {
      const tournament = tournamentOf(scene);
      if (!running) throw new Refusal('stale', 'The tournament is over.');
      withdraw(tournament, action.entrant ?? scene.placeOf(actor.seat ?? -1));
      return moveOn(scene);
    }
    case 'correct': {
      const tournament = tournamentOf(scene);
      if (!running && tournament.format === 'knockout' && action.round < tournament.rounds.length - 1) {
        throw new Refusal('invalid', 'Once a knockout is over, only its last round can be corrected.');
      }
      dismiss(scene, [...(correct(tournament, action.round, action.match, action.result)?.rooms ?? [])]);
      if (shared.activity) publishStandings(scene, shared.activity);
      return moveOn(scene);
    }
  }
}
