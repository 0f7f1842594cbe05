<!-- On a student's page: their team's workbook when they or the teacher have asked for it, and otherwise its children. -->
<script lang="ts">
  import type { Team } from '@tiny-robots/classroom/view';
  import type { Snippet } from 'svelte';
  import { router } from '../../app/router.svelte.ts';
  import type { Lesson } from '../../classroom/lesson.svelte.ts';
  import Notice from '../../kit/Notice.svelte';
  import Lazy from '../Lazy.svelte';

  interface Props {
    lesson: Lesson;
    token: string;
    team: Team | undefined;
    children: Snippet;
  }

  const { lesson, token, team, children }: Props = $props();
  const { teamwork } = $derived(lesson.shared);
  const isAskedFor = $derived(router.query('sheet') !== null || router.query('view') !== null);

  // An activity moves every device into it, and its podium should follow it.
  $effect(() => {
    if (lesson.running && isAskedFor) router.go(router.path, { replace: true });
  });
</script>

{#if team && !lesson.running && (teamwork || isAskedFor)}
  <Lazy load={() => import('./StudentWorkbook.svelte')}>
    {#snippet children(StudentWorkbook)}
      <StudentWorkbook
        keys={{ room: lesson.room.id, token }}
        {team}
        seat={lesson.snapshot.seat}
        mayLeave={!teamwork}
      />
    {/snippet}
  </Lazy>
{:else}
  {#if teamwork && !team}<Notice>
      It is time for team work. Ask your teacher to put you in a team.
    </Notice>{/if}
  {@render children()}
{/if}
