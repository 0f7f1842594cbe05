<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import Button from '../../kit/Button.svelte';
  import Loading from '../../kit/Loading.svelte';
  import Notice from '../../kit/Notice.svelte';
  import Named from '../parts/Named.svelte';
  import Scroller from '../parts/Scroller.svelte';
  import type { Desk } from './desk.svelte.ts';
  import Passes from './Passes.svelte';

  const { desk }: { desk: Desk } = $props();
  const people = $derived(
    desk.pupils.filter(({ isBot, student }) => !isBot && student.attendance !== 'asking'),
  );
  const hasRoster = $derived(people.some(({ card }) => card.order !== null));
  let importing = $derived(!hasRoster);
  let printing = $state(false);
</script>

{#if importing}
  {#await import('./RosterImport.svelte')}
    <Loading />
  {:then { default: RosterImport }}
    <RosterImport {desk} ondone={() => (importing = false)} />
  {:catch}
    <Notice alert>The roster reader did not load. Check your connection and reload.</Notice>
  {/await}
{/if}
{#if people.length > 0}
  <section class="panel stack">
    <div class="spread">
      <h2>In this class: {people.length}</h2>
      <div class="row">
        {#if !importing}<Button onclick={() => (importing = true)}>Import a roster</Button>{/if}
        <Button onclick={() => (printing = true)}><Printer /> Print passes</Button>
      </div>
    </div>
    <Scroller label="The class">
      <table class="ledger">
        <thead><tr><th>Name</th><th>Robot</th><th>Group</th><th>Today</th></tr></thead>
        <tbody>
          {#each people as pupil (pupil.seat)}
            <tr>
              <th scope="row">
                <button onclick={() => (desk.opened = pupil.seat)}>{pupil.card.name}</button>
                {#if hasRoster && pupil.card.order === null}<span class="muted">
                    (not on the roster)
                  </span>{/if}
              </th>
              <td class="robot"><Named name={pupil.robot} /></td>
              <td>{pupil.card.group}</td>
              <td>
                {pupil.student.attendance === 'removed' ? 'Removed' : desk.isHere(pupil) ? 'Here' : 'Missing'}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </Scroller>
  </section>
{/if}
{#if printing}<Passes {desk} onclose={() => (printing = false)} />{/if}

<style>
  .robot {
    min-width: 8rem;
  }
  button {
    min-height: 2rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--link);
    text-align: left;
    text-decoration: underline;
    cursor: pointer;
  }
</style>
