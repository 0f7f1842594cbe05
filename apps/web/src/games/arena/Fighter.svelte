<!-- A robot on the table, acting out the latest strike. -->
<script lang="ts">
  import type { TurnResult } from '@tiny-robots/games/arena/view';
  import type { Mood } from '../../art/looks.ts';
  import Robot from '../../art/Robot.svelte';
  import { star } from '../../art/shapes.ts';
  import MoveArt from './MoveArt.svelte';

  interface Props {
    name: string;
    mood: Mood;
    onRight: boolean;
    /** From 0 to 1. */
    shieldShare: number;
    strike: TurnResult | null;
  }

  const { name, mood, onRight, shieldShare, strike }: Props = $props();
  const role = $derived(strike && (strike.actor === name ? 'striking' : 'struck'));
</script>

<div class={['fighter', role, mood]} style:--facing={onRight ? -1 : 1} aria-hidden="true">
  {#if role === 'striking' && strike?.combo}<div class="spotlight"></div>{/if}
  <div class="bubble" style:--share={shieldShare}></div>
  <div class="body"><div class="facing"><Robot {name} {mood} /></div></div>
  {#if strike && role === 'striking'}
    <div class="missile"><div class="facing"><MoveArt name={strike.move} /></div></div>
  {:else if strike}
    <svg class="burst" viewBox="0 0 100 100">
      <path d={star(50, 50, 47, 33, 10)} fill={strike.combo ? 'var(--combo)' : 'var(--impact)'} />
      <text x="49" y="62">−{strike.impact}</text>
    </svg>
  {/if}
</div>

<style>
  .fighter {
    position: relative;
    width: min(36cqw, 80cqh);
  }
  .facing {
    scale: var(--facing) 1;
  }
  .body {
    position: relative;
    transform-origin: 50% 95%;
  }
  .bubble {
    position: absolute;
    inset: -4% -9% -1%;
    border: 0.15rem solid #9ceaff;
    border-radius: 50% 50% 42% 42%;
    background: radial-gradient(closest-side, transparent 65%, #52d6ff55);
    opacity: calc(var(--share) * 0.85);
  }
  .spotlight {
    position: absolute;
    inset: -100cqh -25% -2%;
    border-radius: 0 0 50% 50% / 0 0 6% 6%;
    background: linear-gradient(#e2a6ff22, #fbe9ffaa);
    clip-path: polygon(42% 0, 58% 0, 100% 95%, 100% 100%, 0 100%, 0 95%);
    animation: fade-in 0.4s;
  }
  .missile {
    position: absolute;
    z-index: 1;
    top: 30%;
    left: 25%;
    width: 50%;
    opacity: 0;
    animation: fly 0.45s ease-in;
  }
  .burst {
    position: absolute;
    top: 0;
    left: calc(27% + var(--facing) * 42%);
    width: 46%;
    animation: pop 0.35s 0.38s backwards cubic-bezier(0.3, 1.8, 0.6, 1);
  }
  path {
    stroke: var(--ink);
    stroke-width: 4;
    stroke-linejoin: round;
  }
  text {
    fill: var(--ink);
    font-size: 35px;
    font-weight: 700;
    text-anchor: middle;
  }
  .striking .body {
    animation: lunge 0.45s;
  }
  .struck .body {
    animation: reel 0.5s 0.38s;
  }
  .struck .bubble {
    animation: flash 0.6s 0.38s;
  }
  .fighter.out .body {
    rotate: calc(var(--facing) * -16deg);
    filter: saturate(0.55);
    animation: topple 0.8s 0.38s backwards;
  }
  .fighter.happy .body {
    animation: hop 0.4s 0.5s 8 alternate ease-out;
  }
  @keyframes fade-in {
    from {
      opacity: 0;
    }
  }
  @keyframes fly {
    from {
      opacity: 1;
      scale: 0.5;
    }
    to {
      opacity: 1;
      translate: calc(var(--facing) * 42cqw);
    }
  }
  @keyframes pop {
    from {
      scale: 0;
      rotate: -40deg;
    }
  }
  @keyframes lunge {
    35% {
      translate: calc(var(--facing) * 22%);
      rotate: calc(var(--facing) * 9deg);
    }
  }
  @keyframes reel {
    20% {
      translate: calc(var(--facing) * -12%);
      rotate: calc(var(--facing) * -12deg);
      filter: brightness(1.7);
    }
    60% {
      rotate: calc(var(--facing) * 4deg);
    }
  }
  @keyframes flash {
    15% {
      opacity: 1;
      scale: 1.1;
    }
  }
  @keyframes topple {
    0% {
      rotate: 0deg;
      filter: none;
    }
    40% {
      translate: calc(var(--facing) * -14%) -22%;
      rotate: calc(var(--facing) * -50deg);
    }
  }
  @keyframes hop {
    to {
      translate: 0 -9%;
    }
  }
</style>
