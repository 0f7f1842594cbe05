<script lang="ts">
  import { untrack } from 'svelte';
  import Message from '../../kit/Message.svelte';
  import Lazy from '../../workbook/Lazy.svelte';
  import { Lesson } from '../lesson.svelte.ts';
  import LessonGate from '../parts/LessonGate.svelte';
  import Screen from './Screen.svelte';

  const { id, token }: { id: string; token: string } = $props();
  const lesson = untrack(() => new Lesson(id, token ? { token } : null));
</script>

{#snippet shut()}
  <Message title="This projector link does not work" mood="out">
    Open the projector again from the teacher’s console.
  </Message>
{/snippet}

<LessonGate {lesson} game="class" {shut}>
  {#if !lesson.snapshot.code || lesson.view.host}
    {@render shut()}
  {:else if lesson.shared.exhibit}
    <Lazy load={() => import('../../workbook/class/ProjectedSheet.svelte')}>
      {#snippet children(ProjectedSheet)}<ProjectedSheet
          keys={{ room: id, token }}
          title={lesson.shared.title}
        />{/snippet}
    </Lazy>
  {:else}
    <Screen {lesson} />
  {/if}
</LessonGate>
