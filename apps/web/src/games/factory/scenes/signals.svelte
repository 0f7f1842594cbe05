<script lang="ts">
  import type { Question, SignalsBoard } from '@tiny-robots/games/factory/view';
  import Robot from '../../../art/Robot.svelte';
  import {
    BLUE,
    box,
    circle,
    GREEN,
    INK,
    IRON,
    PAPER,
    PURPLE,
    RED,
    STEEL,
    YELLOW,
    type Shape,
  } from '../../../art/shapes.ts';
  import Shapes from '../../../art/Shapes.svelte';
  import Picture from '../art/Picture.svelte';
  import { ORANGE, PINK } from '../art/things.ts';
  import Choices from '../parts/Choices.svelte';
  import { getPlay, type SceneProps } from '../play.ts';

  const LAMPS = { red: RED, amber: YELLOW, green: GREEN };
  const HAZARDS = {
    walker: 'Someone is on the crossing.',
    ambulance: 'An ambulance is coming through.',
    school: 'You are passing a school.',
  };
  const CAR: Shape[] = [
    [box(24, 116, 84, 24, 9), RED],
    [circle(44, 141, 9) + circle(90, 141, 9), STEEL],
    [circle(103, 124, 3), YELLOW],
    ['M82 116l-6-16'],
  ];
  const AMBULANCE: Shape[] = [
    [box(190, 92, 12, 9, 3), BLUE],
    [box(164, 100, 66, 38, 6), PAPER],
    [box(168, 106, 16, 12, 2), BLUE],
    ['M206 110v16M198 118h16', GREEN, 4],
    [circle(180, 140, 7) + circle(216, 140, 7), STEEL],
  ];

  const { board }: SceneProps<Question<SignalsBoard>> = $props();
  const play = getPlay();
  const words = $derived(`The light is ${board.light}. ${board.hazard ? HAZARDS[board.hazard] : ''}`);
  const street: Shape[] = $derived([
    ...[0, 1, 2].flatMap((at): Shape[] => {
      const [x, top] = [12 + 68 * at, 20 + (((board.junction + at) * 17) % 36)];
      return [
        [box(x, top, 60, 112 - top, 3), [PINK, PURPLE, ORANGE, BLUE][(board.junction + at) % 4]],
        [box(x + 9, top + 10, 15, 15, 2) + box(x + 36, top + 10, 15, 15, 2), PAPER],
      ];
    }),
    [box(1, 108, 298, 50, 5), IRON],
    ['M160 118h40M160 133h40M160 148h40', PAPER, 5],
    ['M256 90v20', STEEL, 5],
    [box(238, 4, 36, 90, 10), INK],
    ...Object.entries(LAMPS).map(([light, paint], at): Shape => [
      circle(256, 21 + 28 * at, 12),
      light === board.light ? paint : '#3a3166',
    ]),
    ...(board.hazard === 'ambulance' ? AMBULANCE : []),
    ...(board.hazard === 'school'
      ? ([
          ['M178 88v20', STEEL, 3],
          [box(142, 64, 72, 26, 4), YELLOW],
        ] as Shape[])
      : []),
  ]);
</script>

<Picture shapes={street} canvas={[300, 160]} size={31}>
  {#if board.hazard === 'school'}<text x="178" y="77" font-size="15">SCHOOL</text>{/if}
  {#if board.hazard === 'walker'}<svg x="152" y="86" width="56" height="62"><Robot name="Pixel" /></svg>{/if}
  {#key board.junction}<g class="drives">
      <svg x="40" y="86" width="40" height="34"><Robot name={play.name} headOnly /></svg>
      <Shapes shapes={CAR} outline={2} />
    </g>{/key}
</Picture>
<p class="card ask" role="alert">Junction {board.junction}. {words}</p>
<Choices {board} choices={['STOP', 'SLOW', 'GO']} />
{#if play.round === 1}<p class="small">
    Red or something in the road: stop. Amber or a school: slow. The clock starts with your first answer.
  </p>{/if}

<style>
  .drives {
    animation: drive 0.7s ease-out;
  }
  @keyframes drive {
    from {
      translate: -110px 0;
    }
  }
</style>
