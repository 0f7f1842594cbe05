<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { EXAMPLE } from '@tiny-robots/classroom/workbook';
  import { router } from '../../app/router.svelte.ts';
  import type { Desk } from '../../classroom/teacher/desk.svelte.ts';
  import Button from '../../kit/Button.svelte';
  import Examples from '../Examples.svelte';
  import { pathTo } from '../places.ts';
  import Overview from './Overview.svelte';
  import ProjectButton from './ProjectButton.svelte';
  import TeamWorkbook from './TeamWorkbook.svelte';

  const { desk }: { desk: Desk } = $props();
  const keys = $derived({ room: desk.room.id, token: desk.token });
  const asked = $derived(router.query('workbook'));
  const opened = $derived(
    [...desk.shared.teams, ...(desk.view.host?.shelf ?? [])].filter(
      ({ workbook }) => `${workbook}` === asked,
    ),
  );
  const back = $derived({
    href: pathTo({ workbook: null, game: null, sheet: null, view: null }),
    label: 'All workbooks',
  });
</script>

{#each opened as team (team.workbook)}
  <TeamWorkbook {keys} {team} {back}>
    {#snippet sheetTools(place, entries)}<ProjectButton {desk} {team} {entries} {place} />{/snippet}
  </TeamWorkbook>
{:else}
  {#if asked === 'examples'}
    <div class="workbook stack">
      <div class="row">
        <Button tone="quiet" href={back.href} aria-label={back.label}><ArrowLeft /></Button>
        <h2>Examples</h2>
      </div>
      <Examples>
        {#snippet tools(place)}<ProjectButton
            {desk}
            team={{ name: 'Bolt', family: null }}
            entries={EXAMPLE}
            {place}
          />{/snippet}
      </Examples>
    </div>
  {:else}
    <Overview {desk} {keys} />
  {/if}
{/each}
