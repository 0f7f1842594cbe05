<script lang="ts">
  import type { Site } from '@tiny-robots/protocol';
  import { router } from '../app/router.svelte.ts';
  import { api, client } from '../app/server.ts';
  import { Task } from '../app/task.svelte.ts';
  import Scene from '../art/Scene.svelte';
  import '../classroom/classroom.css';
  import { taught } from '../classroom/keys.ts';
  import Button from '../kit/Button.svelte';
  import Field from '../kit/Field.svelte';
  import Notice from '../kit/Notice.svelte';
  import Title from '../kit/Title.svelte';

  const classes = taught.all();
  const task = new Task();
  let title = $state('');
  let password = $state('');
  let needsPassword = $state(false);
  void new Task().run(async () => (needsPassword = (await api<Site>('/site')).classPassword));

  function create(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(async () => {
      const request = { game: 'class', options: { title }, password: password || undefined };
      const { room, hostToken } = await client.create(request);
      taught.save({ room, title, token: hostToken });
      router.go(`/teach/${room}`);
    });
  }
</script>

<Title text="Teach a class" />
<div class="panels teach">
  <div class="stack">
    <h1>Teach a class</h1>
    <p class="muted">
      No accounts. Students join with a code, their screens follow yours, and only you see their real names.
      Teams can plan games of their own in <a href="/workbook">the workbook</a>.
    </p>
    <div class="scene"><Scene left="Bolt" right="Nova" /></div>
  </div>
  <div class="stack">
    {#if classes.length > 0}
      <section class="panel stack">
        <h2>My classes</h2>
        {#each classes as known (known.room)}<Button href="/teach/{known.room}">{known.title}</Button>{/each}
      </section>
    {/if}
    <form class="panel stack" onsubmit={create}>
      <h2>A new class</h2>
      <Field label="Class name" required maxlength={80} bind:value={title} />
      {#if needsPassword}
        <Field label="This server’s password for teachers" type="password" required bind:value={password} />
      {/if}
      {#if task.refusal}<Notice alert>{task.message}</Notice>{/if}
      <Button type="submit" tone="primary" large aria-disabled={task.busy}>Make the class</Button>
    </form>
    <p class="muted">
      Is your class on another device? Open its teacher’s link here. If that is lost, run
      <code>npm start -- classes</code> on the server.
    </p>
  </div>
</div>

<style>
  .teach {
    align-items: center;
    gap: 1rem 2rem;
    width: min(100%, 62rem);
    margin: auto;
  }
  .scene {
    height: clamp(8rem, 24vw, 18rem);
  }
</style>
