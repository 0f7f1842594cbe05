<script lang="ts">
  import { untrack } from 'svelte';
  import Button from '../../kit/Button.svelte';
  import Message from '../../kit/Message.svelte';
  import { taught } from '../keys.ts';
  import LessonGate from '../parts/LessonGate.svelte';
  import Console from './Console.svelte';
  import { Desk } from './desk.svelte.ts';

  const { id, token, ontoken }: { id: string; token: string; ontoken: (token: string) => void } = $props();
  const desk = untrack(() => new Desk(id, token));

  $effect(() => {
    if (desk.room.state.refusal?.code === 'not-found') taught.forget(id);
  });
</script>

{#snippet shut()}
  <Message title="This needs the teacher’s link" mood="out">
    This device has no working link to that class. To get a new one, run <code>npm start -- classes</code> on
    the server, then <code>npm start -- host-link</code> with the class’s code.
    {#snippet actions()}<Button tone="primary" href="/teach">My classes</Button>{/snippet}
  </Message>
{/snippet}

<LessonGate lesson={desk} game="class" {shut}>
  {#if desk.view.host}<Console {desk} {ontoken} />{:else}{@render shut()}{/if}
</LessonGate>
