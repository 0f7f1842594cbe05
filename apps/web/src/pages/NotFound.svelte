<script lang="ts">
  import Message from '../kit/Message.svelte';
</script>

<Message title="Page not found" mood="out">
  Nothing lives at this address. Check the link, or start again.
</Message>
