<!-- A family's wallpaper and skyline. -->
<script lang="ts">
  import type { Family } from '@tiny-robots/games/factory/view';
  import { THEMES } from './themes.ts';

  const { family }: { family: Family } = $props();
  const { sky, ground, motif, skyline } = $derived(THEMES[family]);
  const id = $props.id();
</script>

<div style:background={sky} aria-hidden="true">
  <svg>
    <pattern {id} width="130" height="130" patternUnits="userSpaceOnUse" patternTransform="rotate(-12)">
      <path
        d={motif}
        fill="none"
        stroke="#fff"
        stroke-opacity="0.5"
        stroke-width="4"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </pattern>
    <rect width="100%" height="100%" fill="url(#{id})" />
  </svg>
  <svg class="skyline" viewBox="0 0 400 40" preserveAspectRatio="xMidYMin slice">
    <path d="M0 20{skyline.repeat(10)}V400H0z" fill={ground} />
  </svg>
</div>

<style>
  div,
  svg {
    position: absolute;
    z-index: -1;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .skyline {
    top: auto;
    height: min(7.5rem, 45%);
  }
</style>
