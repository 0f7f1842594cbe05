<script lang="ts">
  import ProjectorView from '../classroom/projector/ProjectorView.svelte';

  const { id }: { id: string } = $props();
  let token = $state(location.hash.slice(1));
</script>

<svelte:window onhashchange={() => (token = location.hash.slice(1))} />
{#key token}<ProjectorView {id} {token} />{/key}
