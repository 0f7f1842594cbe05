<script lang="ts">
  import type { Site } from '@tiny-robots/protocol';
  import { api } from '../../app/server.ts';
  import { router } from '../../app/router.svelte.ts';
  import { Task } from '../../app/task.svelte.ts';
  import Button from '../../kit/Button.svelte';
  import ConfirmButton from '../../kit/ConfirmButton.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Field from '../../kit/Field.svelte';
  import Notice from '../../kit/Notice.svelte';
  import ShareLink from '../../room/ShareLink.svelte';
  import Select from '../parts/Select.svelte';
  import type { Desk } from './desk.svelte.ts';

  const BOTS = [4, 12, 30, 44, 100].map((value) => ({ value, label: `${value}` }));
  const CONTROLS = 'Whoever has it controls the class and sees real names. Never project it.';

  const { desk, ontoken }: { desk: Desk; ontoken: (token: string) => void } = $props();
  const { title: storedTitle, locked } = $derived(desk.shared);
  const task = new Task();
  let title = $derived(storedTitle);
  let bots = $state(44);
  let shown = $state.raw<{ label: string; note: string; path: string }>();

  const links = [
    {
      label: 'Students’ link',
      note: 'It leads to the join page.',
      path: () => `/join/${desk.snapshot.code}`,
    },
    {
      label: 'My teacher’s link',
      note: `Keep a copy, or scan it with your phone. ${CONTROLS}`,
      path: () => `/teach/${desk.room.id}#${desk.token}`,
    },
    { label: 'Co-teacher’s link', note: CONTROLS, path: () => desk.pathFor('teacher') },
    {
      label: 'Projector’s link',
      note: 'It shows the code and robot names, and controls nothing.',
      path: () => desk.pathFor('projector'),
    },
  ];

  function retitle(event: SubmitEvent): void {
    event.preventDefault();
    void desk.act({ type: 'retitle', title });
  }
</script>

{#if task.refusal}<Notice alert>{task.message}</Notice>{/if}
<div class="panels" style:--least="26rem">
  <section class="panel stack">
    <h2>Who can join</h2>
    <p class="muted">
      A locked class takes no new names. Passes still work, and a new code signs nobody out.
    </p>
    <div class="row">
      <Button onclick={() => desk.act({ type: 'lock', on: !locked })}>
        {locked ? 'Unlock' : 'Lock'} the class
      </Button>
      <Button onclick={() => desk.act({ type: 'new-code' })}>Change the code</Button>
    </div>
    <h2>Rehearsal</h2>
    <p class="muted">Try everything with bot students. They and their marks go when you end it.</p>
    <div class="pair">
      <Select label="Bot students" options={BOTS} value={bots} onpick={(picked) => (bots = picked)} />
      <Button onclick={() => desk.act({ type: 'rehearse', students: bots })}>Add the bots</Button>
    </div>
  </section>
  <section class="panel stack">
    <h2>Links</h2>
    <p class="muted">This browser remembers the class. Any other device needs a link.</p>
    {#each links as link (link.label)}
      <Button onclick={() => task.run(async () => (shown = { ...link, path: await link.path() }))}>
        {link.label}
      </Button>
    {/each}
    <ConfirmButton
      question="End all other links?"
      consequence="This device gets a new link. Every other teacher’s and projector’s link stops working."
      yes="Yes, end them"
      no="Keep them"
      onconfirm={() => task.run(async () => ontoken(await desk.replaceLinks()))}
    >
      End all other links
    </ConfirmButton>
  </section>
  <section class="panel stack">
    <h2>This class</h2>
    <form class="pair" onsubmit={retitle}>
      <Field label="Class name" required maxlength={80} bind:value={title} />
      <Button type="submit">Rename</Button>
    </form>
    <p class="muted">
      {#await api<Site>('/site') then { retentionDays }}A class is erased after {retentionDays} unused days.{:catch}A
        class that goes unused for long is erased.{/await}
    </p>
    <div class="row">
      <Button href="/teach">My classes</Button>
      <ConfirmButton
        question="Delete this class?"
        consequence="Every name, mark and replay is erased for good. Download the report first."
        yes="Yes, delete"
        no="Keep it"
        onconfirm={() => task.run(() => desk.erase().then(() => router.go('/teach')))}
      >
        Delete the class
      </ConfirmButton>
    </div>
  </section>
</div>

{#if shown}
  <Dialog title={shown.label} onclose={() => (shown = undefined)}>
    <p>{shown.note}</p>
    <ShareLink label="Link" path={shown.path} />
  </Dialog>
{/if}
