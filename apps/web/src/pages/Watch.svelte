<script lang="ts">
  import RoomView from '../room/RoomView.svelte';

  const { id }: { id: string } = $props();
</script>

<RoomView {id} />
