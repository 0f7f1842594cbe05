<!-- The robot that a name builds. It faces right, and fills the width that it is given. -->
<script lang="ts">
  import { lookOf, type Mood } from './looks.ts';
  import { ARMS, FACES, NECK } from './robot-parts.ts';
  import Shapes from './Shapes.svelte';

  const {
    name,
    mood = 'idle',
    headOnly = false,
  }: { name: string; mood?: Mood; headOnly?: boolean } = $props();
  const { paint, head, body, eyes, mouth } = $derived(lookOf(name));
</script>

<svg
  viewBox={headOnly ? '22 0 156 130' : '0 0 200 220'}
  aria-hidden="true"
  class={headOnly ? undefined : mood}
  style:--main={paint.main}
  style:--trim={paint.trim}
  style:--lag="{-name.length * 0.37}s"
>
  {#if !headOnly}
    <ellipse cx="100" cy="213" rx="62" ry="7" fill="#0004" />
    <g class="arms"><Shapes shapes={ARMS[mood]} outline={4} /></g>
    <Shapes shapes={[...NECK, ...body]} outline={4} />
  {/if}
  <g class="head" fill="none" stroke-linecap="round" stroke-linejoin="round">
    <Shapes shapes={head} outline={4} />
    <path d="M72 53q8-3 20-3" stroke="#fff9" stroke-width="4" />
    <rect x="61" y="60" width="83" height="52" rx="20" fill="var(--ink)" />
    <path d="M69 76q1-9 11-10" stroke="#fff3" stroke-width="3" />
    <path d="M72 98h5M129 98h5" stroke={paint.trim} stroke-width="5" opacity="0.7" />
    <g stroke={paint.eyes} stroke-width="4">
      {#if mood === 'idle'}
        <path class="eyes" d={eyes[0]} stroke-width={eyes[1]} />
        <path d={mouth} />
      {:else}
        <path d={FACES[mood]} stroke-width="5" />
      {/if}
    </g>
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }
  .head {
    transform-origin: 100px 124px;
  }
  .idle .head,
  .idle .arms {
    animation: bob 1.3s var(--lag) ease-in-out infinite alternate;
  }
  .idle .eyes {
    transform-origin: 100px 81px;
    animation: blink 4.5s var(--lag) infinite;
  }
  .happy .head {
    animation: wag 0.5s ease-in-out infinite alternate;
  }
  .out .head {
    rotate: -14deg;
    translate: 0 6px;
    transition: rotate 0.5s 0.3s;
  }
  @keyframes bob {
    to {
      translate: 0 4px;
    }
  }
  @keyframes blink {
    94%,
    100% {
      scale: 1;
    }
    97% {
      scale: 1 0.1;
    }
  }
  @keyframes wag {
    from {
      rotate: -5deg;
    }
    to {
      rotate: 5deg;
    }
  }
</style>
