<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { Team } from '@tiny-robots/classroom/view';
  import { router } from '../../app/router.svelte.ts';
  import Button from '../../kit/Button.svelte';
  import Title from '../../kit/Title.svelte';
  import type { ClassKeys } from '../book.svelte.ts';
  import Examples from '../Examples.svelte';
  import { currentPlace, numberOf, pathTo } from '../places.ts';
  import TeamWorkbook from './TeamWorkbook.svelte';

  interface Props {
    keys: ClassKeys;
    team: Team;
    seat: number | undefined;
    mayLeave: boolean;
  }

  const { keys, team, seat, mayLeave }: Props = $props();
  const role = $derived(team.members.find((member) => member.seat === seat)?.role);
  const sheet = $derived(numberOf(currentPlace().sheet));
  const ownGame = $derived(router.query('from') ?? 1);
</script>

<Title text="Workbook" />
{#if router.query('view') === 'examples'}
  <div class="workbook stack">
    <div class="row">
      <h1>Examples</h1>
      <Button tone="primary" href={pathTo({ view: null, from: null, game: ownGame })}>
        Back to our workbook
      </Button>
    </div>
    <Examples />
  </div>
{:else}
  {#key team.workbook}
    <TeamWorkbook
      {keys}
      {team}
      {role}
      back={mayLeave ? { href: router.path, label: 'Back to the class' } : undefined}
    >
      <Button href={pathTo({ view: 'examples', sheet, from: currentPlace().game })}>
        <Lightbulb /> Examples
      </Button>
    </TeamWorkbook>
  {/key}
{/if}

<style>
  .row {
    justify-content: space-between;
  }
  h1 {
    font-size: 1.5rem;
  }
</style>
