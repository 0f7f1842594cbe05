<!-- Two robots on the workbench, as a picture. A missing name is an empty place. -->
<script lang="ts">
  import type { Mood } from './looks.ts';
  import Robot from './Robot.svelte';
  import Workbench from './Workbench.svelte';

  const { left, right, mood = 'idle' }: { left?: string; right?: string; mood?: Mood } = $props();
</script>

<div class="scene" aria-hidden="true">
  <Workbench />
  <div class={['robot', { missing: !left }]}><Robot name={left ?? ''} {mood} /></div>
  <svg viewBox="0 0 100 100">
    <path d="m50 3 10 19 21-9-2 23 19 9-16 15 7 22-23-2-12 17-13-18-23 5 4-22L3 49l19-11-3-22 21 6z" />
    <text x="50" y="62">{left && right ? 'VS' : '?'}</text>
  </svg>
  <div class={['robot', 'right', { missing: !right }]}><Robot name={right ?? ''} {mood} /></div>
</div>

<style>
  .scene {
    position: relative;
    isolation: isolate;
    display: flex;
    align-items: end;
    justify-content: center;
    height: 100%;
    border: 3px solid var(--ink);
    border-radius: calc(var(--radius) * 1.3);
    box-shadow: 0 0 0 2px var(--line);
    container-type: size;
  }
  .robot {
    width: min(38cqw, 74cqh);
    margin-bottom: 8cqh;
  }
  .right {
    scale: -1 1;
  }
  .missing {
    filter: brightness(0);
    opacity: 0.35;
  }
  svg {
    align-self: center;
    width: min(17cqw, 36cqh);
    rotate: -8deg;
  }
  path {
    fill: var(--impact);
    stroke: var(--ink);
    stroke-width: 4;
    stroke-linejoin: round;
  }
  text {
    fill: var(--ink);
    font-size: 34px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
