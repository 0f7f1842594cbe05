<script lang="ts">
  import { hasLearnt } from '../../app/preferences.svelte.ts';
  import Button from '../../kit/Button.svelte';
  import Board from './Board.svelte';
  import { LESSON } from './lesson.ts';

  const { finish, onfinish }: { finish: string; onfinish: () => void } = $props();
  let index = $state(0);
  const { text, view, events, legal } = $derived(LESSON[index] ?? LESSON[0]);

  function leave(): void {
    hasLearnt.value = true;
    onfinish();
  }

  function advance(): void {
    if (++index === LESSON.length - 1) hasLearnt.value = true;
  }
</script>

<div class="lesson">
  <div class="coach">
    <p aria-live="polite"><b>{index + 1}/{LESSON.length}</b> {text}</p>
    {#if legal.length > 0}<Button onclick={leave}>Skip</Button>{/if}
  </div>
  <Board {view} {events} {legal} seat={0} onaction={advance} />
  {#if legal.length === 0}
    <Button tone="primary" large onclick={leave} {@attach (button: HTMLElement) => button.focus()}>
      {finish}
    </Button>
  {/if}
</div>

<style>
  .lesson {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.6rem;
    min-height: min(36rem, 80dvh);
  }
  .coach {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 4.2rem;
    padding: 0.5rem 0.8rem;
    border: 3px solid var(--ink);
    border-radius: var(--radius);
    background: var(--mint);
    color: var(--ink);
  }
  .coach > :global(button) {
    flex: none;
  }
  p {
    flex: 1;
    font-size: clamp(0.95rem, 2vw, 1.25rem);
    font-weight: 500;
    line-height: 1.2;
  }
  b {
    padding: 0 0.4em;
    border-radius: 1em;
    background: var(--ink);
    color: var(--paper);
  }
</style>
