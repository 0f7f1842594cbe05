<script lang="ts">
  import { answerTo, GAME_NUMBERS, type Entries, type FieldName } from '@tiny-robots/classroom/workbook';
  import Robot from '../../art/Robot.svelte';
  import ClassDiagram from './ClassDiagram.svelte';

  const FEATURES: [FieldName, string, string][] = [
    ['posterDecorator', 'Decorator', '@'],
    ['posterGenerator', 'Generator', 'yield'],
    ['posterExceptions', 'Exception handling', 'try'],
    ['posterChecks', 'Defensive checks', 'if'],
  ];

  interface Props {
    entries: Entries;
    team: string;
    /** Stands in until the team types a theme. */
    theme: string;
    blank?: boolean;
    /** For paper: it keeps to one column however small its text. */
    upright?: boolean;
  }

  const { entries, team, theme, blank = false, upright = false }: Props = $props();
  const games = $derived(GAME_NUMBERS.map((game) => answerTo(entries, 'name', game)).filter(Boolean));
  const said = (name: FieldName): string => answerTo(entries, name);
</script>

{#snippet note(name: FieldName, title: string, paint: string, keyword = '')}
  <div class="note" style:--paint="var(--{paint})">
    <h4>
      {title}{#if keyword}<span class="code" aria-hidden="true">{keyword}</span>{/if}
    </h4>
    <p>{said(name)}</p>
  </div>
{/snippet}

<article aria-label="Poster" class={{ blank, upright }}>
  <div class="poster">
    <div class="banner">
      {#if !blank}<div class="robot"><Robot name={team} /></div>{/if}
      <div>
        <h3>{said('theme') || theme}</h3>
        {#if !blank}<p>{games.join(' · ')}</p>
          <p class="by">by {said('team') || team}</p>{/if}
      </div>
    </div>
    <div class="notes story">
      {@render note('teamMission', 'Our mission', 'energy')}
      {@render note('tie', 'What ties the games together', 'energy')}
    </div>
    <div class="diagram"><ClassDiagram {entries} games={GAME_NUMBERS} {blank} /></div>
    <div class="notes features">
      {#each FEATURES as [name, title, keyword] (name)}{@render note(name, title, 'mint', keyword)}{/each}
    </div>
    <div class="notes proof">
      {@render note('testPlan', 'Test plan', 'impact')}
      {@render note('unique', 'Unique feature', 'combo')}
    </div>
  </div>
</article>

<style>
  article {
    container-type: inline-size;
    --text: var(--ink);
    color: var(--ink);
    overflow-wrap: anywhere;
  }
  .upright {
    container-type: normal;
  }
  .upright h3 {
    font-size: 2.2em;
  }
  .poster {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-between;
    gap: 0.7em;
    min-height: var(--poster-height, 0);
    padding: 0.8em;
    border: 3px solid var(--ink);
    border-radius: 1.1em;
    background: var(--poster-ground, #fdf3e1);
  }
  .banner {
    display: flex;
    align-items: center;
    gap: 0.9em;
    padding: 0.5em 0.9em;
    border: 2px solid var(--ink);
    border-radius: 0.8em;
    background: var(--energy);
    font-weight: 500;
  }
  .blank .banner {
    align-items: start;
    height: 20mm;
    background: none;
  }
  .robot {
    flex: none;
    width: 4.6em;
  }
  h3 {
    font-size: clamp(1.3em, 6cqi, 2.2em);
  }
  .blank h3 {
    font-size: 1em;
  }
  .by {
    font-weight: 400;
  }
  .notes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(13em, 40%)), 1fr));
    gap: 0.7em;
  }
  .note {
    overflow: hidden;
    border: 2px solid var(--ink);
    border-radius: 0.7em;
    background: #fff;
  }
  h4 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    margin: 0;
    padding: 0.2em 0.6em;
    background: var(--paint);
    font-weight: 600;
  }
  .note p {
    min-height: var(--blank-height, 2.1em);
    padding: 0.35em 0.6em;
  }
  @container (width < 26em) {
    .diagram {
      margin-inline: -0.9em;
      font-size: 0.72em;
    }
  }
  @container (width > 56em) {
    .poster {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .diagram {
      display: grid;
      grid-area: 2 / 1 / 4;
    }
    .story {
      grid-area: 1 / 2;
    }
  }
</style>
