<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    value: number;
    max: number;
    colour: string;
    icon: Snippet;
  }

  const { label, value, max, colour, icon }: Props = $props();
</script>

<div
  class="meter"
  role="meter"
  aria-label={label}
  aria-valuenow={value}
  aria-valuemin={0}
  aria-valuemax={max}
  aria-valuetext="{value} of {max}"
  style:--colour={colour}
  style:--share="{(100 * value) / max}%"
  style:--cells={max}
>
  {@render icon()}
  <b>{value}</b>
  <div class="track"><div class="cells"></div></div>
</div>

<style>
  .meter {
    display: flex;
    align-items: center;
    gap: 0.15em;
    line-height: 1;
  }
  b {
    min-width: 1.25em;
    text-align: center;
  }
  .track {
    position: relative;
    flex: 1;
    height: 0.66em;
    overflow: hidden;
    border: 2px solid var(--ink);
    border-radius: 0.25em;
    background: #3a3166;
  }
  .track::before,
  .track::after {
    content: '';
    position: absolute;
    inset-block: 0;
    inset-inline-start: 0;
    width: var(--share);
  }
  /* What was just lost lingers behind the bar. */
  .track::before {
    background: var(--impact);
    transition: width 0.5s 0.8s;
  }
  .track::after {
    background: linear-gradient(#fff6 35%, transparent 35%) var(--colour);
    transition: width 0.15s 0.25s;
  }
  .cells {
    position: absolute;
    z-index: 1;
    inset: 0 -1px;
    background: linear-gradient(90deg, var(--ink) 1px, transparent 1px) 0 0 / calc(100% / var(--cells));
  }
</style>
