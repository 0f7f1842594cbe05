<!-- A shortcut for pointers. The keyboard pans the board itself. -->
<script lang="ts">
  import { poseOf } from '@tiny-robots/games/dinosaurs/view';
  import type { Scene } from './painter.ts';
  import type { Viewport } from './viewport.svelte.ts';

  const PIXELS = 200;

  const { viewport, scene }: { viewport: Viewport; scene: Scene } = $props();
  const { rows, cols } = $derived(scene.field);
  const { visible } = $derived(viewport);
  const mine = $derived(scene.chosen === null ? undefined : poseOf(scene.field.robots, scene.chosen));
  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;

  function paint(canvas: HTMLCanvasElement): void {
    const pen = canvas.getContext('2d');
    if (!pen || viewport.revision === 0 || !viewport.overview) return;
    pen.imageSmoothingEnabled = Math.max(rows, cols) > PIXELS;
    pen.drawImage(viewport.overview, 0, 0, PIXELS, PIXELS);
  }

  function look({ buttons, offsetX, offsetY, currentTarget }: PointerEvent): void {
    const { clientWidth, clientHeight } = currentTarget as HTMLElement;
    if (buttons === 1)
      viewport.lookAt({ row: (rows * offsetY) / clientHeight, col: (cols * offsetX) / clientWidth });
  }
</script>

<div
  class="minimap"
  data-testid="minimap"
  aria-hidden="true"
  hidden={visible.rows >= rows && visible.cols >= cols}
  style:--wide={Math.max(0.2, Math.min(1, cols / rows))}
  style:--tall={Math.max(0.2, Math.min(1, rows / cols))}
  onpointerdown={look}
  onpointermove={look}
>
  <canvas width={PIXELS} height={PIXELS} {@attach paint}></canvas>
  <i
    style:top={share(visible.row, rows)}
    style:left={share(visible.col, cols)}
    style:height={share(visible.rows, rows)}
    style:width={share(visible.cols, cols)}
  ></i>
  {#if mine}<b style:top={share(mine.row + 0.5, rows)} style:left={share(mine.col + 0.5, cols)}></b>{/if}
</div>

<style>
  .minimap {
    --side: clamp(4.5rem, 14vw, 8.5rem);
    position: absolute;
    right: 0.5rem;
    bottom: 0.5rem;
    width: calc(var(--side) * var(--wide));
    height: calc(var(--side) * var(--tall));
    overflow: hidden;
    border: 3px solid var(--ink);
    border-radius: 0.4rem;
    cursor: crosshair;
    touch-action: none;
  }
  .minimap > * {
    position: absolute;
    pointer-events: none;
  }
  canvas {
    width: 100%;
    height: 100%;
  }
  i {
    outline: 2px solid var(--ink);
    background: #fff5;
  }
  b {
    padding: 3px;
    border: 2px solid #fff;
    border-radius: 50%;
    background: #5430c4;
    translate: -50% -50%;
  }
</style>
