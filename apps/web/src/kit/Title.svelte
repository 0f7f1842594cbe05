<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<svelte:head><title>{text} · Tiny Robot Tournament</title></svelte:head>
