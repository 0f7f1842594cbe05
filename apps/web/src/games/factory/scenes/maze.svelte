<script lang="ts">
  import type { MazeBoard } from '@tiny-robots/games/factory/view';
  import { ahead, FACINGS, isSameCell, type Cell } from '@tiny-robots/games/grid/view';
  import { LETTERS } from '@tiny-robots/games/rescue/view';
  import Shapes from '../../../art/Shapes.svelte';
  import { KEY } from '../art/things.ts';
  import Arrows from '../parts/Arrows.svelte';
  import FloorMap from '../parts/FloorMap.svelte';
  import { getPlay, type SceneProps } from '../play.ts';

  const { board }: SceneProps<MazeBoard> = $props();
  const play = getPlay();

  /** Worked out when its turn comes, since quick keys get ahead of the server. A wall is not worth asking about. */
  function stepTo(target: () => Cell): void {
    play.send(() => {
      const cell = target();
      const way = FACINGS.find((facing) => isSameCell(ahead(board.at, facing), cell));
      return way && board.map[cell.row]?.[cell.col] === '.' ? LETTERS[way] : null;
    });
  }
</script>

<p class="card">Battery: <b>{board.stepsLeft}</b> steps</p>
<FloorMap floor={board} at={board.at} oncell={(cell) => stepTo(() => cell)}>
  {#if board.key}<g transform="translate({board.key.col * 100} {board.key.row * 100})">
      <Shapes shapes={KEY} outline={4} />
    </g>{/if}
</FloorMap>
{#if board.key}<p class="spoken">The key is at row {board.key.row + 1}, column {board.key.col + 1}.</p>{/if}
<Arrows onstep={(way) => stepTo(() => ahead(board.at, way))} />
