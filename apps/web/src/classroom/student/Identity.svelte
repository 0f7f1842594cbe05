<!-- Who this device is, with a way to ask for help and a way to switch. -->
<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import { badgeOf } from '@tiny-robots/classroom/view';
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import type { Lesson } from '../lesson.svelte.ts';
  import Countdown from '../parts/Countdown.svelte';
  import Named from '../parts/Named.svelte';

  const { lesson, onswitch }: { lesson: Lesson; onswitch: () => void } = $props();
  const seat = $derived(lesson.snapshot.seat ?? -1);
  const badge = $derived(badgeOf(lesson.view, seat));
  const needsHelp = $derived(lesson.me?.needsHelp ?? false);
  let open = $state(false);
</script>

<section aria-label="You">
  <button class="who" onclick={() => (open = true)}>
    <Named name={lesson.robotOf(seat)}>
      <span class="line">You are <b>{badge?.name}</b></span>
      <span class="line small"><u>Not you?</u> <span class="muted">· {lesson.robotOf(seat)}</span></span>
    </Named>
  </button>
  <Countdown {lesson} until={lesson.me?.endsAt} />
  <Button
    tone={needsHelp ? 'primary' : 'plain'}
    aria-pressed={needsHelp}
    aria-label="Ask for help"
    onclick={() => lesson.act({ type: 'help', on: !needsHelp })}
  >
    <Hand /> <span class="wide">{needsHelp ? 'Help is coming' : 'Ask for help'}</span>
  </Button>
</section>

{#if open}
  <Dialog title="You are {badge?.name}" onclose={() => (open = false)}>
    <p>Your pass is <span class="letters">{badge?.pass}</span>. It brings you back on any device.</p>
    <Button tone="primary" onclick={onswitch}>Sign out and switch student</Button>
  </Dialog>
{/if}

<style>
  section {
    position: sticky;
    z-index: 3;
    top: var(--bar);
    display: flex;
    align-items: center;
    gap: 0.5rem;
    height: var(--strip);
    margin: calc(-1 * var(--gap)) calc(-1 * var(--gap)) var(--gap);
    padding: 0 var(--gap) 0.15rem;
    background: var(--panel);
    box-shadow: 0 1px 0 var(--line);
  }
  .who {
    --head: 2.2rem;
    min-width: 0;
    margin-right: auto;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }
  .line {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .small {
    font-size: 0.85rem;
  }
  @media (width < 36rem) {
    .wide {
      display: none;
    }
  }
</style>
