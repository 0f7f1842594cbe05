<!-- A room that a class or a tournament opened, inside that parent's page. Key it by `id` and `replay`. -->
<script lang="ts">
  import { onDestroy, type ComponentProps } from 'svelte';
  import ChildSession from './ChildSession.svelte';

  /** A pairing names its room a moment before the room exists. */
  const RETRIES = 5;
  const RETRY_MS = 400;

  const props: Omit<ComponentProps<typeof ChildSession>, 'onmissing'> = $props();
  let retries = $state(0);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function retry(): void {
    timer = setTimeout(() => retries++, RETRY_MS);
  }

  onDestroy(() => clearTimeout(timer));
</script>

{#key retries}<ChildSession {...props} onmissing={retries < RETRIES ? retry : undefined} />{/key}
