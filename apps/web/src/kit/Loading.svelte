<script lang="ts">
  const { text = 'Winding up the robots…' }: { text?: string } = $props();
</script>

<p class="muted" role="status"><img src="/icon.svg" alt="" />{text}</p>

<style>
  p {
    display: grid;
    justify-items: center;
    gap: 0.5rem;
    margin: auto;
    padding: 2rem;
    text-align: center;
    /* A quick load shows nothing. */
    animation: appear 0.2s 0.3s backwards;
  }
  img {
    width: 3.5rem;
    animation: rock 0.6s ease-in-out infinite alternate;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes rock {
    from {
      rotate: -10deg;
    }
    to {
      rotate: 10deg;
    }
  }
</style>
