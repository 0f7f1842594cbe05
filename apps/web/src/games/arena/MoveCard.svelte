<script lang="ts">
  import Robot from '../../art/Robot.svelte';
  import Stat from '../../art/Stat.svelte';
  import { describeCard, type Card } from './cards.ts';
  import MoveArt from './MoveArt.svelte';

  interface Props {
    card: Card;
    /** The number key that plays it. */
    key?: number;
    mark?: 'Played' | 'Better';
    /** Absent while the card cannot be played. */
    onplay?: () => void;
  }

  const { card, key, mark, onplay }: Props = $props();
  const { move, impact, combo, tooCostly, takenBy } = $derived(card);
  const weight = $derived(['free', 'light', 'light', 'middle', 'middle'][move.energyCost] ?? 'heavy');
  const flag = $derived(mark ?? (combo ? 'Combo +1' : tooCostly ? 'Low energy' : null));
</script>

<!-- Not `disabled`, which would drop the keyboard's place after every turn. -->
<button
  class={[weight, mark, { combo, spent: tooCostly || takenBy }]}
  aria-disabled={!onplay}
  aria-keyshortcuts={key?.toString()}
  onclick={onplay}
>
  <span class="spoken">{describeCard(card)}{mark ? `. ${mark}` : ''}</span>
  <span class="art"><MoveArt name={move.name} /></span>
  <span class="name" aria-hidden="true">{move.name}</span>
  <span class="numbers" aria-hidden="true">
    <span><Stat of="energy" />{move.energyCost}</span>
    <span><Stat of="impact" />{impact}</span>
  </span>
  {#if flag}<span class="flag" aria-hidden="true">{flag}</span>{/if}
  {#if takenBy}<span class="owner"><Robot name={takenBy} headOnly /></span>{/if}
  {#if key && onplay}<kbd aria-hidden="true">{key}</kbd>{/if}
</button>

<style>
  button {
    position: relative;
    display: grid;
    grid-template: var(--art) 1fr auto / minmax(0, 1fr);
    padding: 0;
    border: 0.16em solid var(--ink);
    border-radius: 0.8em;
    background: var(--paper);
    box-shadow: 0 0.2em 0 var(--shadow);
    color: var(--ink);
    font-weight: 600;
    line-height: 1;
    transition:
      translate 0.12s,
      box-shadow 0.12s;
  }
  button[aria-disabled='false'] {
    box-shadow:
      0 0 0 0.16em var(--energy),
      0 0.3em 0.9em #ffc53d55;
    cursor: pointer;
  }
  button[aria-disabled='false']:is(:hover, :focus-visible) {
    translate: 0 -0.25em;
  }
  .free {
    --tint: #d9def2;
  }
  .light {
    --tint: #b8f0d6;
  }
  .middle {
    --tint: #b9e3ff;
  }
  .heavy {
    --tint: #ffcdb8;
  }
  .combo {
    --tint: var(--combo);
  }
  .art {
    padding: 0.2em;
    border-radius: 0.64em 0.64em 0 0;
    background: repeating-conic-gradient(#fff5 0 15deg, transparent 0 30deg) var(--tint);
  }
  .name {
    align-self: center;
    padding: 0.3em 0.1em 0.1em;
    overflow-wrap: anywhere;
  }
  .numbers {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
    padding: 0.05em 0 0.2em;
    font-size: 1.5em;
  }
  .numbers span {
    white-space: nowrap;
  }
  .spent {
    background: #bdb8cf;
  }
  .spent .art {
    filter: grayscale(1);
    opacity: 0.4;
  }
  .owner {
    position: absolute;
    top: 0.1em;
    left: 50%;
    width: calc(var(--art) * 1.15);
    translate: -50%;
    animation: stamp 0.3s;
  }
  .flag {
    position: absolute;
    top: -0.75em;
    left: 50%;
    padding: 0.15em 0.4em;
    border: 2px solid var(--ink);
    border-radius: 1em;
    background: var(--paper);
    font-size: 0.9em;
    white-space: nowrap;
    translate: -50%;
  }
  .combo .flag {
    background: var(--combo);
  }
  .Played .flag {
    background: var(--impact);
  }
  .Better .flag {
    background: var(--mint);
  }
  button.Played {
    box-shadow: 0 0 0 0.25em var(--impact);
  }
  button.Better {
    box-shadow: 0 0 0 0.25em var(--mint);
  }
  kbd {
    position: absolute;
    top: calc(var(--art) - 1.45em);
    left: 0.3em;
    padding: 0.1em 0.35em;
    border: 1px solid;
    border-radius: 0.3em;
    background: var(--paper);
    font: inherit;
    font-size: 0.75em;
    translate: 0 -0.1em;
  }
  @media (hover: none), (width < 40rem) {
    kbd {
      display: none;
    }
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2.2;
    }
  }
</style>
