<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { CAMPAIGN_STAGES, TILES } from '@tiny-robots/games/rescue/view';
  import { Starter } from '../games/grid/starter.svelte.ts';
  import { campaignStars } from '../games/rescue/campaign.ts';
  import Stars from '../games/rescue/Stars.svelte';
  import TileArt from '../games/rescue/TileArt.svelte';
  import Button from '../kit/Button.svelte';
  import Choice from '../kit/Choice.svelte';
  import NameField from '../kit/NameField.svelte';
  import Notice from '../kit/Notice.svelte';
  import Title from '../kit/Title.svelte';

  const STAGES = Array.from({ length: CAMPAIGN_STAGES }, (_, index) => index + 1);
  const MAZES = [
    { value: 'medium', label: 'Medium' },
    { value: 'hard', label: 'Hard' },
  ];

  const starter = new Starter('rescue');
  const stars = campaignStars.get();
  const next = STAGES.find((stage) => !stars[stage]);
  let difficulty = $state('medium');
</script>

<Title text="Robot Rescue" />
<div class="rescue">
  <section class="panel stack">
    <header>
      <TileArt tile={TILES.person} />
      <div>
        <h1>Robot Rescue</h1>
        <p class="muted">
          Reach the stranded person before your turns run out. The shortest way earns three stars.
        </p>
      </div>
    </header>
    <ol aria-label="Campaign">
      {#each STAGES as stage (stage)}
        <li>
          <Button tone={stage === next ? 'primary' : 'plain'} onclick={() => starter.start({ stage })}>
            Level {stage}
            <Stars count={stars[stage] ?? 0} />
          </Button>
        </li>
      {/each}
    </ol>
    {#if starter.otherError}<Notice alert>{starter.otherError}</Notice>{/if}
  </section>
  <section class="panel stack">
    <NameField error={starter.nameError} bind:value={starter.name} />
    <Choice legend="A new maze every time" options={MAZES} bind:value={difficulty} />
    <div class="row">
      <Button onclick={() => starter.start({ difficulty })}>Play alone</Button>
      <Button onclick={() => starter.start({ difficulty, race: true })}>Race friends</Button>
    </div>
    <Button href="/rescue/editor"><Pencil /> Draw your own level</Button>
  </section>
</div>

<style>
  .rescue {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
    width: min(100%, 64rem);
    margin: auto;
  }
  section {
    flex: 1 1 18rem;
  }
  section:first-child {
    flex: 2 1 26rem;
  }
  header {
    display: grid;
    grid-template-columns: clamp(3.5rem, 10vw, 5.5rem) 1fr;
    align-items: center;
    gap: 0.8rem;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(5.5rem, 22%), 1fr));
    gap: 0.6rem 0.5rem;
  }
  li > :global(button) {
    flex-direction: column;
    width: 100%;
    padding: 0.7rem 0.2rem;
  }
  .row > :global(*) {
    flex: 1;
  }
</style>
