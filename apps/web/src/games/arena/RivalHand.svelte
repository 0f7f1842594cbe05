<!-- The other robot's moves in one line, since planning against them is the game. -->
<script lang="ts">
  import Stat from '../../art/Stat.svelte';
  import { describeCard, type Card } from './cards.ts';
  import MoveArt from './MoveArt.svelte';

  const { name, cards }: { name: string; cards: Card[] } = $props();
</script>

<div class="rival">
  <p class="muted">{name} holds</p>
  <ul>
    {#each cards as card (card.move.name)}
      <li class={{ spent: card.tooCostly, combo: card.combo }} title={describeCard(card)}>
        <span class="spoken">{describeCard(card)}</span>
        <span class="art"><MoveArt name={card.move.name} /></span>
        <b aria-hidden="true"><Stat of="energy" />{card.move.energyCost} <Stat of="impact" />{card.impact}</b>
      </li>
    {/each}
  </ul>
</div>

<style>
  .rival {
    display: grid;
    gap: 0.2rem;
    font-size: 0.85rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(22%, 1fr));
    gap: 0.25rem;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.15em;
    padding: 0.15em 0.1em;
    border: 2px solid var(--ink);
    border-radius: 0.6em;
    background: #e4dff5;
    color: var(--ink);
    white-space: nowrap;
  }
  .art {
    width: 1.5em;
    height: 1.5em;
  }
  .combo {
    border-style: double;
    background: var(--combo);
  }
  .spent {
    background: #bdb8cf;
    filter: grayscale(1);
    text-decoration: line-through;
  }
  @container board (width > 40rem) {
    .rival {
      align-content: end;
      width: 28%;
      font-size: clamp(0.85rem, 2cqw, 1.15rem);
    }
    ul {
      grid-template-columns: 1fr 1fr;
    }
    .art {
      width: 2.3em;
      height: 2.3em;
    }
  }
</style>
