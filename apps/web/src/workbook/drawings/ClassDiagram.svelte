<script lang="ts">
  import {
    answerTo,
    itemsAt,
    keyOf,
    type Entries,
    type FieldName,
    type GameNumber,
  } from '@tiny-robots/classroom/workbook';

  interface Props {
    entries: Entries;
    games: readonly GameNumber[];
    withObject?: boolean;
    /** With room for a pencil, and no stand-in names. */
    blank?: boolean;
  }

  const { entries, games, withObject = false, blank = false }: Props = $props();
  const items = (name: FieldName, game: GameNumber = 1): string[] => itemsAt(entries, keyOf(name, game));
  const methods = (name: FieldName): string[] =>
    items(name).map((item) => (item.includes('(') ? item : `${item}()`));
  const nameOf = (name: FieldName, standIn: string, game?: GameNumber): string =>
    answerTo(entries, name, game) || (blank ? '' : standIn);
  const object = $derived(withObject && answerTo(entries, 'object', games[0]));
</script>

{#snippet box(role: string, name: string, attributes: string[], calls: string[], note = '')}
  <div class={['class', role]}>
    <p class="name"><span class="spoken">{role} class </span>{name}</p>
    <p class="code">
      <span class="spoken">Attributes: </span>{attributes.join(games.length > 1 ? ', ' : '\n')}
    </p>
    <p class="code">
      <span class="spoken">Methods: </span>{calls.join(
        games.length > 1 ? ', ' : '\n',
      )}{#if calls.length > 0 && note}<i>{note}</i>{/if}
    </p>
  </div>
{/snippet}

<figure class={{ blank, family: games.length > 1 }} aria-label="Class diagram">
  {@render box('parent', nameOf('parent', 'Parent'), items('commonAttributes'), [
    ...methods('commonMethod'),
    ...methods('overriddenMethod'),
  ])}
  <svg viewBox="0 0 20 26" aria-hidden="true"><path d="M10 2l8 13H2zM10 15v11" /></svg>
  <div class="children">
    {#each games as game (game)}
      <div class="branch">
        {@render box(
          'child',
          nameOf('child', 'Child', game),
          items('attributes', game),
          methods('overriddenMethod'),
          'overrides',
        )}
      </div>
    {/each}
  </div>
  {#if object}<p class="object"><b>An object</b><span class="code">{object}</span></p>{/if}
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    align-content: center;
  }
  .class {
    position: relative;
    width: min(100%, 17em);
    overflow: hidden;
    border: 2px solid var(--ink);
    border-radius: 0.6em;
    background: var(--paper);
    color: var(--ink);
    overflow-wrap: anywhere;
  }
  .class p {
    min-height: 1.9em;
    padding: 0.25em min(0.5em, 3%);
  }
  .class .code {
    border-top: 2px solid var(--ink);
    white-space: pre-line;
  }
  .blank .class {
    background: none;
  }
  .blank .code {
    min-height: 3.6em;
  }
  .name {
    background: var(--shield);
    font-weight: 600;
    text-align: center;
  }
  .parent .name {
    background: var(--combo);
  }
  i {
    display: inline-block;
    margin-left: 0.6em;
    font-size: 0.8em;
  }
  svg {
    width: 20px;
    fill: none;
    stroke: var(--text);
    stroke-linejoin: round;
    stroke-width: 2;
  }
  .children {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    width: 100%;
  }
  .branch {
    --rule: linear-gradient(var(--text), var(--text));
    --bar: 0;
    --from: center;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    justify-items: center;
    padding: 0.9em 0.15em 0;
    background:
      var(--rule) center top / 2px 0.9em no-repeat,
      var(--rule) var(--from) top / var(--bar) 2px no-repeat;
  }
  .family .branch {
    --bar: 100%;
  }
  .family .branch:first-child {
    --bar: 50%;
    --from: right;
  }
  .family .branch:last-child {
    --bar: 50%;
    --from: left;
  }
  .object {
    display: grid;
    margin-top: 0.8em;
    padding: 0.4em 0.7em;
    border: 2px dashed var(--edge);
    border-radius: 0.6em;
    overflow-wrap: anywhere;
  }
</style>
