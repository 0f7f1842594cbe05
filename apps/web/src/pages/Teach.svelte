<script lang="ts">
  import { untrack } from 'svelte';
  import { taught } from '../classroom/keys.ts';
  import TeacherView from '../classroom/teacher/TeacherView.svelte';

  const { id }: { id: string } = $props();
  const offered = (): string => location.hash.slice(1) || (taught.get(id)?.token ?? '');
  let token = $state(untrack(offered));
</script>

<svelte:window onhashchange={() => (token = offered())} />
{#key token}<TeacherView {id} {token} ontoken={(fresh) => (token = fresh)} />{/key}
