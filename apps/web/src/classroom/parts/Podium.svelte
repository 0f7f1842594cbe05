<script lang="ts">
  import type { Leader } from '@tiny-robots/classroom/view';
  import Robot from '../../art/Robot.svelte';
  import { counted } from '../../kit/counted.ts';
  import Leaders from './Leaders.svelte';

  const { leaders }: { leaders: Leader[] } = $props();
  const PAINTS = ['var(--energy)', 'var(--shield)', 'var(--impact)'];
</script>

<div class="podium">
  <ol aria-label="Podium">
    {#each leaders.slice(0, 3) as { name, rank, score }, place (name)}
      <li style:order={[2, 1, 3][place]} style:--rank={rank} style:--paint={PAINTS[rank - 1]}>
        <div class="robot"><Robot {name} mood={rank === 1 ? 'happy' : 'idle'} /></div>
        <div class="step">
          <b class="rank">{rank}</b>
          <b>{name}</b>
          <span>{counted(score, 'point')}</span>
        </div>
      </li>
    {/each}
  </ol>
  {#if leaders.length > 3}<div class="rest">
      <Leaders label="Runners-up" leaders={leaders.slice(3)} />
    </div>{/if}
</div>

<style>
  .podium {
    display: grid;
    gap: 0.5em;
    width: min(100%, 28em);
    margin-inline: auto;
  }
  ol {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.3em;
  }
  li {
    flex: 0 1 33%;
    min-width: 0;
    animation: climb 0.6s calc((3 - var(--rank)) * 0.4s) backwards;
  }
  .robot {
    width: 62%;
    margin: 0 auto -0.25em;
  }
  .step {
    display: grid;
    align-content: start;
    min-height: calc(8em - var(--rank) * 1.1em);
    padding: 0.3em;
    border: 3px solid var(--ink);
    border-radius: 0.6em 0.6em 0.2em 0.2em;
    background: var(--paint);
    box-shadow: inset 0 0.35em #fff6;
    color: var(--ink);
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .rank {
    font-size: 2em;
  }
  span,
  .rest {
    font-size: 0.8em;
  }
  @keyframes climb {
    from {
      translate: 0 2em;
      opacity: 0;
    }
  }
</style>
