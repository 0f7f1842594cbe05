<script lang="ts">
  import Back from '@lucide/svelte/icons/chevron-left';
  import Forward from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Button from '../kit/Button.svelte';
  import type { Playback } from './playback.svelte.ts';

  /** `marks` are the positions to flag on the track. */
  const { playback, marks }: { playback: Playback; marks: number[] } = $props();
  const { position, last, playing } = $derived(playback);

  function stepByArrow({ key, target, altKey, metaKey }: KeyboardEvent): void {
    if (altKey || metaKey || target instanceof HTMLInputElement) return;
    if (key === 'ArrowLeft') playback.seek(position - 1);
    if (key === 'ArrowRight') playback.seek(position + 1);
  }
</script>

<svelte:window onkeydown={stepByArrow} />

<div class="scrubber">
  <Button aria-label="Step back" aria-disabled={position === 0} onclick={() => playback.seek(position - 1)}>
    <Back />
  </Button>
  <Button
    tone="primary"
    aria-label={playing ? 'Pause' : 'Play'}
    onclick={() => (playing ? playback.pause() : playback.play())}
  >
    {#if playing}<Pause />{:else}<Play />{/if}
  </Button>
  <Button
    aria-label="Step forward"
    aria-disabled={position === last}
    onclick={() => playback.seek(position + 1)}
  >
    <Forward />
  </Button>
  <div class="track">
    {#each marks as mark (mark)}<i style:--at={mark / last}></i>{/each}
    <input
      type="range"
      aria-label="Step"
      aria-valuetext="{position} of {last}"
      max={last}
      value={position}
      oninput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
    />
  </div>
  <b aria-hidden="true">{position}/{last}</b>
</div>

<style>
  .scrubber {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }
  .scrubber > :global(button) {
    flex: none;
    padding: 0;
  }
  .track {
    position: relative;
    flex: 1;
    min-width: 0;
    margin-left: 0.3rem;
  }
  input {
    display: block;
    width: 100%;
    height: 2.6rem;
    margin: 0;
    accent-color: var(--link);
    cursor: pointer;
  }
  i {
    position: absolute;
    top: 0.1rem;
    left: calc(8px + var(--at) * (100% - 16px));
    border: 0.4rem solid transparent;
    border-top: 0.6rem solid var(--bad);
    translate: -50%;
    pointer-events: none;
  }
  b {
    min-width: 2.8em;
    text-align: right;
  }
</style>
