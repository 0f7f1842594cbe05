<!-- What there is to do for someone who has no game that counts. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Eye from '@lucide/svelte/icons/eye';
  import Button from '../../kit/Button.svelte';
  import type { Lesson } from '../lesson.svelte.ts';

  const {
    lesson,
    onsee,
    most = 3,
  }: { lesson: Lesson; onsee: (room: string) => void; most?: number } = $props();
  const { me, running, view } = $derived(lesson);
  const live = $derived(running?.live.filter(({ room }) => room !== me?.room).slice(0, most) ?? []);
</script>

{#if me?.doing === 'free' && view.status === 'running'}
  <Button tone="primary" onclick={() => lesson.act({ type: 'practise' })}>
    <Bot />
    {running?.kind === 'practice' ? 'Play again' : 'Practise'}
  </Button>
{/if}
{#if me?.doing !== 'playing'}
  {#each live as { room, names } (room)}
    <Button onclick={() => onsee(room)}>
      <Eye /> Watch {running?.kind === 'together' ? 'the class' : names.join(' vs ')}
    </Button>
  {/each}
{/if}
