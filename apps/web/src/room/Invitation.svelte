<script lang="ts">
  import ShareLink from './ShareLink.svelte';

  const { code }: { code: string } = $props();
</script>

<p><span class="muted">Join code</span> <strong data-testid="code">{code}</strong></p>
<ShareLink label="Invitation link" path="/join/{code}" />

<style>
  p {
    display: grid;
    text-align: center;
  }
  strong {
    font-size: clamp(2.6rem, 6vw, 4rem);
    letter-spacing: 0.12em;
    line-height: 1.05;
  }
</style>
