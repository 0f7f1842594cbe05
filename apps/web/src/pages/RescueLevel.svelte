<!-- A level that somebody drew. The whole of it is in the link. -->
<script lang="ts">
  import { placeOf, TILES } from '@tiny-robots/games/rescue/view';
  import { Starter } from '../games/grid/starter.svelte.ts';
  import Desk from '../games/rescue/Desk.svelte';
  import LevelMap from '../games/rescue/LevelMap.svelte';
  import { sharedLevel } from '../games/rescue/links.ts';
  import Button from '../kit/Button.svelte';
  import { counted } from '../kit/counted.ts';
  import Message from '../kit/Message.svelte';
  import NameField from '../kit/NameField.svelte';
  import Notice from '../kit/Notice.svelte';

  const { id }: { id: string } = $props();
  const shared = $derived(sharedLevel(id));
  const starter = new Starter('rescue');
</script>

{#if 'fault' in shared}
  <Message title="This level cannot be played" mood="out">
    {shared.fault}
    {#snippet actions()}<Button tone="primary" href="/rescue">See other levels</Button>{/snippet}
  </Message>
{:else}
  {const { level, par } = $derived(shared)}
  <Desk title="A rescue for you">
    {#snippet drawing()}<LevelMap
        {level}
        robots={[{ ...placeOf(level, TILES.robot), name: starter.name }]}
      />{/snippet}
    <p>Reach the person within {counted(level.turns, 'turn')}. Par is {par}.</p>
    <NameField error={starter.nameError} bind:value={starter.name} />
    {#if starter.otherError}<Notice alert>{starter.otherError}</Notice>{/if}
    <Button tone="primary" large onclick={() => starter.start({ level })}>Play this level</Button>
    <Button onclick={() => starter.start({ level, race: true })}>Race friends on it</Button>
    <Button href="/rescue/editor?level={id}">Change it in the editor</Button>
  </Desk>
{/if}
