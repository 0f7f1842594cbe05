<!-- The answers as buttons, which turn into a bar chart when the question closes. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Reveal } from '@tiny-robots/classroom/view';
  import Passages from './Passages.svelte';
  import { letterOf } from './words.ts';

  interface Props {
    choices: string[];
    reveal: Pick<Reveal, 'correct' | 'spread'> | null;
    chosen?: number | undefined;
    /** Left out for those who only look. */
    onchoose?: ((choice: number) => void) | undefined;
  }

  const PAINTS = ['--energy', '--shield', '--impact', '--combo', '--mint', '--paper'];

  const { choices, reveal, chosen, onchoose }: Props = $props();
  const most = $derived(Math.max(1, ...(reveal?.spread ?? [])));
</script>

<ol aria-label="Answers">
  {#each choices as text, choice (choice)}
    {const isRight = $derived(reveal?.correct.includes(choice) ?? false)}
    {const count = $derived(reveal?.spread[choice] ?? 0)}
    <li
      style:--paint="var({PAINTS[choice]})"
      class={{
        dim: reveal ? !isRight : chosen !== undefined && chosen !== choice,
        chosen: chosen === choice,
      }}
    >
      <svelte:element
        this={onchoose ? 'button' : 'div'}
        class="choice"
        role={onchoose ? 'button' : undefined}
        onclick={() => onchoose?.(choice)}
      >
        <b class="letter">{letterOf(choice)}</b>
        <span class="text"><Passages {text} /></span>
        {#if chosen === choice}<span class="tag">Yours</span>{/if}
        {#if isRight}<span class="tag"><Check /> Right</span>{/if}
        {#if reveal}
          <span class="bar"><i style:width="{(100 * count) / most}%"></i></span>
          <b class="count">{count} <span class="spoken">chose this</span></b>
        {/if}
      </svelte:element>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(15rem, 40%)), 1fr));
    gap: 0.5em;
  }
  .choice {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: center;
    gap: 0.3em 0.5em;
    width: 100%;
    height: 100%;
    min-height: 2.6em;
    padding: 0.45em 0.6em;
    border: 0.12em solid var(--ink);
    border-radius: 0.7em;
    background: var(--paint);
    color: var(--ink);
    font-weight: 500;
    text-align: left;
  }
  button.choice {
    box-shadow: 0 0.2em 0 var(--shadow);
    cursor: pointer;
  }
  .dim .choice {
    border-color: var(--line);
    background: var(--raised);
    color: var(--muted);
  }
  .letter {
    display: grid;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border-radius: 50%;
    background: var(--ink);
    color: var(--paint);
  }
  .text {
    flex: 1 1 60%;
    min-width: 0;
  }
  .tag {
    display: inline-flex;
    align-items: center;
    gap: 0.2em;
    padding: 0.05em 0.5em;
    border-radius: 1em;
    background: var(--ink);
    color: var(--paper);
    font-size: 0.75em;
  }
  .bar {
    flex: 1 1 calc(100% - 2.5em);
    height: 0.6em;
  }
  .bar i {
    display: block;
    min-width: 0.15em;
    height: 100%;
    border-radius: 0.3em;
    background: currentColor;
  }
  .count {
    min-width: 1.5em;
    text-align: right;
  }
</style>
