<script lang="ts">
  import { letterOf, type CipherBoard, type Question } from '@tiny-robots/games/factory/view';
  import { circle, PAPER, YELLOW, type Shape } from '../../../art/shapes.ts';
  import Picture from '../art/Picture.svelte';
  import Answer from '../parts/Answer.svelte';
  import Key from '../parts/Key.svelte';
  import type { SceneProps } from '../play.ts';

  const STEP = 360 / 26;
  const WHEEL: Shape[] = [
    [circle(120, 120, 118), YELLOW],
    [circle(120, 120, 91), PAPER],
    [circle(120, 120, 62), '#aeeae6'],
  ];

  const { board }: SceneProps<Question<CipherBoard>> = $props();
  let turns = $state(0);
  let value = $state('');
  const shift = $derived(((turns % 26) + 26) % 26);
  const typed = $derived(board.answer ?? value.toUpperCase().replace(/[^A-Z]/g, ''));
  const codeAt = (at: number): string => (board.method === 'numbered' ? `${at + 1}` : letterOf(at));
  const plainAt = (at: number): string =>
    letterOf(board.method === 'mirrored' ? 25 - at : (at + 26 - shift) % 26);
  const key = $derived(Array.from({ length: 26 }, (_, at) => `${codeAt(at)} is ${plainAt(at)}`).join(', '));
</script>

<p class="ask">{board.hint}</p>
<div class="line">
  {#each board.words as word, index (index)}
    <p class="card word">
      {#each word as code, at (at)}
        <span>
          <b>{code}</b>
          <span class="plain">{typed[board.words.slice(0, index).flat().length + at] ?? '_'}</span>
        </span>
      {/each}
    </p>
  {/each}
</div>
<div class="line wheel grand">
  {#if board.method === 'shifted'}<Key aria-label="Turn the wheel back" onclick={() => turns--}>−</Key>{/if}
  <Picture shapes={WHEEL} canvas={[240, 240]} size={14} label="Cipher wheel: {key}">
    {#each { length: 26 }, at (at)}
      <g transform="rotate({at * STEP} 120 120)">
        <path d="M120 2v56" transform="rotate({STEP / 2} 120 120)" stroke="var(--ink)" stroke-width="0.6" />
        <text x="120" y="16" font-size="16" transform="rotate({-at * STEP} 120 16)">{codeAt(at)}</text>
        <text x="120" y="43" font-size="15" transform="rotate({-at * STEP} 120 43)">{plainAt(at)}</text>
      </g>
    {/each}
    <text x="120" y="98" font-size="13">outside: code</text>
    <text x="120" y="115" font-size="13">inside: message</text>
    <text x="120" y="142" font-size="19">{board.method === 'shifted' ? `shift ${shift}` : board.method}</text>
  </Picture>
  {#if board.method === 'shifted'}<Key aria-label="Turn the wheel on" onclick={() => turns++}>+</Key>{/if}
</div>
<Answer label="The message" bind:value />

<style>
  .word {
    display: flex;
    padding: 0.2rem 0.4rem;
    font-size: 1.2rem;
    line-height: 1.15;
  }
  .word > span {
    display: grid;
    width: 1.6rem;
  }
  .plain {
    color: #5430c4;
  }
  .wheel {
    flex-wrap: nowrap;
    gap: 0.15rem;
  }
</style>
