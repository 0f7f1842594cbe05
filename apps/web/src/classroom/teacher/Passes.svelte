<!-- One slip a student. While they are open, they are all that prints. -->
<script lang="ts">
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Named from '../parts/Named.svelte';
  import type { Desk } from './desk.svelte.ts';

  const { desk, onclose }: { desk: Desk; onclose: () => void } = $props();

  function moveToBody(sheet: HTMLElement): () => void {
    document.body.append(sheet);
    return () => sheet.remove();
  }
</script>

{#snippet slips()}
  <ul aria-label="Passes">
    {#each desk.members.filter(({ isBot }) => !isBot) as { seat, robot, card, badge } (seat)}
      <li>
        <Named name={robot}><b>{card.name}</b><br />{robot}</Named>
        <p>Pass <span class="letters">{badge.pass}</span></p>
        <small>{desk.shared.title}. Join with the class’s code, your name and this pass.</small>
      </li>
    {/each}
  </ul>
{/snippet}

<Dialog title="Passes" wide {onclose}>
  <div class="spread">
    <p>Cut them apart and hand them out. Do not project this page.</p>
    <Button tone="primary" onclick={() => print()}>Print</Button>
  </div>
  {@render slips()}
</Dialog>
<div hidden><div class="printed" {@attach moveToBody}>{@render slips()}</div></div>

<style>
  ul {
    --head: 2.6em;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13em, 1fr));
  }
  li {
    display: grid;
    gap: 0.3em;
    padding: 0.7em;
    border: 1px dashed var(--edge);
    overflow-wrap: anywhere;
    break-inside: avoid;
  }
  .letters {
    font-size: 1.5em;
  }
  .printed {
    display: none;
  }
  @media print {
    :global(html:has(.printed)),
    :global(body:has(> .printed)) {
      background: #fff;
    }
    :global(body:has(> .printed) > :not(.printed)) {
      display: none;
    }
    .printed {
      display: block;
      color: #000;
      font-size: 11pt;
    }
  }
</style>
