<script lang="ts">
  import { LIMITS } from '@tiny-robots/protocol/limits';
  import { untrack } from 'svelte';
  import { takeSeat } from '../../app/entering.ts';
  import { router } from '../../app/router.svelte.ts';
  import { api, bearer } from '../../app/server.ts';
  import { Task } from '../../app/task.svelte.ts';
  import Button from '../../kit/Button.svelte';
  import Field from '../../kit/Field.svelte';
  import Loading from '../../kit/Loading.svelte';
  import Notice from '../../kit/Notice.svelte';
  import Title from '../../kit/Title.svelte';
  import { attended, nextJoin } from '../keys.ts';

  const { room, code }: { room: string; code: string } = $props();
  const task = new Task();
  const resuming = new Task();
  let name = $state(nextJoin.name);
  let pass = $state('');
  const cameForPass = nextJoin.name !== '';
  nextJoin.name = '';

  function enter(token: string): void {
    attended.save({ room, code, token });
    router.go(`/class/${room}`, { replace: true });
  }

  // A seat that this device still holds needs no name. One that has been signed out is refused here.
  untrack(() => {
    const token = attended.get(room)?.token;
    if (token)
      void resuming.run(() => api(`/rooms/${room}`, { headers: bearer(token) }).then(() => enter(token)));
  });

  function join(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(async () => enter((await takeSeat({ code, name, pass: pass.trim() || undefined })).token));
  }
</script>

<Title text="Join your class" />
{#if resuming.busy}
  <Loading />
{:else}
  <form class="panel stack" onsubmit={join}>
    <h1>Join your class</h1>
    <Field
      label="Your first and last name"
      required
      maxlength={LIMITS.realNameLength}
      error={task.isAboutName ? task.message : ''}
      bind:value={name}
    />
    <p class="muted">Only your teacher sees it. Classmates see the robot that you are about to get.</p>
    <Field
      label="Your pass, if you have one"
      autocapitalize="characters"
      maxlength={20}
      bind:value={pass}
      {@attach (input) => {
        if (cameForPass) input.focus();
      }}
    />
    {#if task.refusal && !task.isAboutName}<Notice alert>{task.message}</Notice>{/if}
    <Button type="submit" tone="primary" large aria-disabled={task.busy}>
      {task.busy ? 'Joining…' : 'Join'}
    </Button>
    <p class="muted">Class code <b>{code}</b>. <a href="/">Use another code</a></p>
  </form>
{/if}

<style>
  form {
    width: min(100%, 30rem);
    margin: auto;
  }
</style>
