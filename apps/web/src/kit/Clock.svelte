<script lang="ts">
  const { seconds, total }: { seconds: number; total: number } = $props();
  const URGENT_SECONDS = 5;
  const text = $derived(
    seconds < 100 ? seconds : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
  );
</script>

<div
  role="timer"
  aria-label="Seconds left"
  class={{ urgent: seconds <= URGENT_SECONDS }}
  style:--share="{(100 * seconds) / total}%"
>
  <b class={{ long: seconds >= 100 }}>{text}</b>
</div>

<style>
  div {
    width: 2.4em;
    height: 2.4em;
    padding: 0.18em;
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: conic-gradient(var(--mint) var(--share), #3a3166 0);
  }
  b {
    display: grid;
    place-content: center;
    height: 100%;
    border-radius: 50%;
    background: var(--ink);
    color: var(--paper);
  }
  .long {
    font-size: 0.65em;
  }
  .urgent {
    background: conic-gradient(var(--impact) var(--share), #3a3166 0);
    animation: throb 0.5s infinite alternate;
  }
  @keyframes throb {
    to {
      scale: 1.12;
    }
  }
</style>
