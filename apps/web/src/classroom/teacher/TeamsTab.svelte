<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { ROLES, type Pupil } from '@tiny-robots/classroom/view';
  import Button from '../../kit/Button.svelte';
  import ConfirmButton from '../../kit/ConfirmButton.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Named from '../parts/Named.svelte';
  import Select from '../parts/Select.svelte';
  import { DUTIES } from '../words.ts';
  import type { Desk } from './desk.svelte.ts';

  const SIZES = [2, 3, 4, 5, 6, 8].map((value) => ({ value, label: `${value} students` }));

  const { desk }: { desk: Desk } = $props();
  const { teams } = $derived(desk.shared);
  const places = $derived(
    new Map(teams.flatMap(({ members }, team) => members.map(({ seat, role }) => [seat, { team, role }]))),
  );
  const groups = $derived(
    [...teams.map(({ name }, team) => ({ name, team })), { name: 'In no team', team: undefined }]
      .map(({ name, team }) => ({
        name,
        pupils: desk.members.filter(({ seat }) => places.get(seat)?.team === team),
      }))
      .filter(({ pupils }) => pupils.length > 0),
  );
  let size = $state(4);
  let moved = $state.raw<Pupil>();
</script>

{#snippet maker(label: string, by: 'random' | 'groups')}
  {const make = (): Promise<boolean> => desk.act({ type: 'make-teams', by, size })}
  {#if teams.length === 0}
    <Button tone="primary" disabled={desk.members.length === 0} onclick={make}>{label}</Button>
  {:else}
    <ConfirmButton
      question="Make new teams?"
      consequence="The present teams and roles are replaced. Their workbooks are kept on the shelf, under Workbooks."
      yes="Yes, replace them"
      no="Keep them"
      onconfirm={make}
    >
      {label}
    </ConfirmButton>
  {/if}
{/snippet}

<section class="panel stack">
  <h2>Make teams</h2>
  <div class="row makers">
    <Select label="Team size" options={SIZES} value={size} onpick={(picked) => (size = picked)} />
    {@render maker('Deal at random', 'random')}
    {#if desk.members.some(({ card }) => card.group)}
      {@render maker('Use the roster’s groups', 'groups')}
    {/if}
  </div>
  <p class="muted">
    {desk.members.length === 0
      ? 'Add a roster or let students join, and then make teams.'
      : 'Or choose a student below to set their team and role by hand. Roles guide, and restrict nobody.'}
  </p>
</section>
<div class="teams">
  {#each groups as { name, pupils } (name)}
    <section class="panel" aria-label={name}>
      <h2>{name}</h2>
      {#each pupils as pupil (pupil.seat)}
        <button onclick={() => (moved = pupil)}>
          <Named name={pupil.robot}>
            <b>{pupil.card.name}</b><br /><small>{places.get(pupil.seat)?.role}</small>
          </Named>
          <Pencil />
        </button>
      {/each}
    </section>
  {/each}
</div>

{#if moved}
  {const seat = $derived(moved?.seat ?? -1)}
  {const place = $derived(places.get(seat))}
  <Dialog title={moved.card.name} onclose={() => (moved = undefined)}>
    <Select
      label="Team"
      options={[
        { value: null, label: 'No team' },
        ...teams.map(({ name }, value) => ({ value, label: name })),
        { value: teams.length, label: 'A new team' },
      ]}
      value={place?.team ?? null}
      onpick={(team) => desk.act({ type: 'set-team', seat, team })}
    />
    {#if place}
      <Select
        label="Role"
        options={ROLES.map((value) => ({ value, label: value }))}
        value={place.role}
        onpick={(role) => desk.act({ type: 'set-team', seat, team: place.team, role })}
      />
      <p class="muted">{DUTIES[place.role]}</p>
    {/if}
  </Dialog>
{/if}

<style>
  .makers {
    align-items: end;
    max-width: 40rem;
  }
  .teams {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    gap: var(--gap);
  }
  .teams section {
    display: grid;
    align-content: start;
    gap: 0.3rem;
    padding: 0.8rem;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding: 0.3rem 0.5rem;
    border: 0;
    border-radius: 0.6rem;
    background: var(--raised);
    cursor: pointer;
  }
</style>
