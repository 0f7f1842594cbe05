<!-- What the teacher must know, whichever tab is open. -->
<script lang="ts">
  import Button from '../../kit/Button.svelte';
  import { counted } from '../../kit/counted.ts';
  import Notice from '../../kit/Notice.svelte';
  import { sharedAddress } from '../../room/address.ts';
  import Arrivals from './Arrivals.svelte';
  import type { Desk } from './desk.svelte.ts';

  const { desk }: { desk: Desk } = $props();
  const { paused } = $derived(desk.shared);
  const bots = $derived(desk.pupils.filter(({ isBot }) => isBot).length);
  const address = sharedAddress().catch(() => undefined);
</script>

{#await address then found}
  {#if found?.onlyThisMachine}
    <Notice alert>
      Students cannot reach this address: only this computer can. Stop the server and start it again with
      <code>npm start -- --lan</code>. Your class is kept.
    </Notice>
  {/if}
{/await}
{#if paused}
  <Notice>
    {paused.by === 'teacher'
      ? 'Eyes up: every student’s screen is covered and every clock has stopped.'
      : 'Most of the class lost its connection, so every clock has stopped. It goes on by itself when they are back.'}
  </Notice>
{/if}
{#if bots > 0}
  <Notice>
    This is a rehearsal with {counted(bots, 'bot student')}. Their marks go when it ends.
    {#snippet action()}<Button onclick={() => desk.act({ type: 'end-rehearsal' })}>
        End the rehearsal
      </Button>{/snippet}
  </Notice>
{/if}
<Arrivals {desk} />
