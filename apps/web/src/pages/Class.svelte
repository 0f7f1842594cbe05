<script lang="ts">
  import { untrack } from 'svelte';
  import { attended } from '../classroom/keys.ts';
  import StudentView from '../classroom/student/StudentView.svelte';
  import Button from '../kit/Button.svelte';
  import Message from '../kit/Message.svelte';

  const { id }: { id: string } = $props();
  let seat = $state.raw(untrack(() => attended.get(id)));
</script>

{#key seat}
  {#if seat}
    <StudentView {...seat} onretry={() => (seat = attended.get(id))} />
  {:else}
    <Message title="Join with your class’s code">
      This device has no seat in that class. The code is on your teacher’s screen.
      {#snippet actions()}<Button tone="primary" href="/">Type the code</Button>{/snippet}
    </Message>
  {/if}
{/key}
