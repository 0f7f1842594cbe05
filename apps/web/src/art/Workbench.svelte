<!-- The lit tabletop on which every game is staged. It fills its positioned parent. -->
<script lang="ts">
  import { BLUE, box, circle, gear, GREEN, RED, YELLOW } from './shapes.ts';

  /** They hang along the wire's two curves. */
  const BULBS = Array.from({ length: 10 }, (_, index) => {
    const along = ((index % 5) + 0.5) / 5;
    return {
      x: 20 + 40 * index,
      y: 6 + 80 * along * (1 - along),
      paint: [YELLOW, RED, BLUE, GREEN][index % 4],
    };
  });

  const LEFT_CLUTTER = [
    gear(46, 62, 34, 9) + circle(46, 62, 10),
    gear(96, 98, 22, 7) + circle(96, 98, 6),
    'M140 20a20 20 0 0 0-2 36v70a9 9 0 0 0 18 0V56a20 20 0 0 0-2-36v20h-14z',
  ];
  const RIGHT_CLUTTER = [
    box(14, 24, 52, 24, 5) + box(34, 50, 12, 84, 5),
    box(86, 26, 20, 48, 8) + 'M93 76h6v44l3 12H90l3-12z',
    'M124 30h44l-6 12v12q14 8 14 26v40q0 8-8 8h-44q-8 0-8-8V80q0-18 14-26V42z' + gear(146, 96, 16, 6),
  ];
</script>

<div class="wall" aria-hidden="true">
  {#each [LEFT_CLUTTER, RIGHT_CLUTTER] as clutter, side (side)}
    <svg viewBox="0 0 180 140" class={{ right: side === 1 }}><path d={clutter.join('')} /></svg>
  {/each}
  <div class="beam"></div>
  <svg class="lights" viewBox="0 0 400 40">
    <path class="wire" d="M0 2q100 40 200 0q100 40 200 0" />
    {#each BULBS as { x, y, paint } (x)}
      <circle cx={x} cy={y} r="9" fill={paint} opacity="0.2" />
      <circle cx={x} cy={y} r="4" fill={paint} />
    {/each}
  </svg>
  <div class="table"></div>
</div>

<style>
  .wall {
    position: absolute;
    z-index: -1;
    inset: 0;
    overflow: hidden;
    border-radius: inherit;
    background: radial-gradient(var(--peg) 0.11rem, transparent 0.14rem) center / 1.5rem 1.5rem var(--wall);
    container-type: size;
  }
  svg {
    position: absolute;
    bottom: 30%;
    left: 2%;
    width: min(18cqw, 45cqh);
    fill: var(--clutter);
    fill-rule: evenodd;
  }
  .right {
    right: 2%;
    left: auto;
  }
  .lights {
    inset: var(--lights-top, 0) 0 auto;
    width: 100%;
  }
  .wire {
    fill: none;
    stroke: var(--edge);
  }
  .beam {
    position: absolute;
    inset: 0;
    background: conic-gradient(
      from 135deg at 50% -22%,
      transparent,
      var(--lamplight) 18deg 72deg,
      transparent 90deg
    );
    mask: linear-gradient(#000, #0005 70%);
  }
  .table {
    position: absolute;
    inset: auto 0 0;
    height: 22%;
    border-block: 3px solid var(--ink);
    border-bottom: 0.5rem solid var(--wood-dark);
    background:
      radial-gradient(48% 90% at 50% 45%, #ffe3a399, transparent),
      repeating-linear-gradient(transparent 0 calc(33% - 2px), #0002 0 33%),
      linear-gradient(90deg, var(--wood-dark), var(--wood) 25% 75%, var(--wood-dark));
  }
</style>
