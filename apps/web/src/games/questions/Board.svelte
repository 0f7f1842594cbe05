<script lang="ts">
  import type { RoundTypes } from '@tiny-robots/classroom/view';
  import { MediaQuery } from 'svelte/reactivity';
  import { innerHeight } from 'svelte/reactivity/window';
  import Robot from '../../art/Robot.svelte';
  import Button from '../../kit/Button.svelte';
  import Clock from '../../kit/Clock.svelte';
  import Field from '../../kit/Field.svelte';
  import type { BoardProps } from '../contract.ts';
  import Choices from './Choices.svelte';
  import { fitToScreen } from './fit.ts';
  import Passages from './Passages.svelte';
  import { verdictOf } from './words.ts';

  const { view, legal, seat, secondsLeft = null, onaction }: BoardProps<RoundTypes> = $props();
  const { title, count, number, question, answered, reveal } = $derived(view.shared);
  const me = $derived(view.own[seat ?? -1]);
  const canAnswer = $derived(me?.answer === null && !reveal && legal?.length !== 0);
  /** By question number, so that each starts with an empty field. */
  const drafts = $state<Record<number, string>>({});
  const wide = new MediaQuery('width >= 60rem');
  const phase = $derived(`${number} ${reveal !== null}`);
  const asked = $derived(number);
  let frame: HTMLElement;
  let round: HTMLElement;
  let width = $state(0);

  $effect(() => {
    void [phase, width, innerHeight.current];
    if (wide.current) fitToScreen(frame, round);
    else round.style.fontSize = '';
  });

  // The last answer may have been far down a phone's page.
  $effect(() => {
    if (asked > 0 && onaction) scrollTo(0, 0);
  });

  function send(event: SubmitEvent): void {
    event.preventDefault();
    if (canAnswer) onaction?.({ type: 'input', text: drafts[number] ?? '' });
  }
</script>

<section class="panel" aria-label="Question" bind:this={frame} bind:clientWidth={width}>
  <div class="round" bind:this={round}>
    {#if !question}
      <div class="lobby">
        <div class="robot"><Robot name={view.players[seat ?? -1]?.name ?? 'Bolt'} /></div>
        <h2>{title}</h2>
        <p class="muted">{count} {count === 1 ? 'question' : 'questions'}. The first is on its way.</p>
      </div>
    {:else}
      <div class="top">
        <p class="muted">Question {number} of {count} · {answered} of {view.players.length} answered</p>
        {#if secondsLeft !== null && question.seconds}
          <span class="clock"><Clock seconds={secondsLeft} total={question.seconds} /></span>
        {/if}
      </div>
      <h2><Passages text={question.text} /></h2>
      {#if question.choices.length > 0}
        <Choices
          choices={question.choices}
          {reveal}
          chosen={typeof me?.answer === 'number' ? me.answer : undefined}
          onchoose={canAnswer ? (choice) => onaction?.({ type: 'answer', choice }) : undefined}
        />
      {:else if reveal}
        <Choices
          choices={[reveal.accepted.join(' or '), 'Something else']}
          reveal={{ ...reveal, correct: [0] }}
        />
      {:else if me?.answer === null}
        <form class="stack" onsubmit={send}>
          <Field
            label="Your answer"
            required
            autocapitalize="off"
            spellcheck="false"
            bind:value={drafts[number]}
          />
          <Button type="submit" tone="primary" large aria-disabled={!canAnswer}>Send</Button>
        </form>
      {:else if !me}
        <p class="muted">Type the answer on your own device.</p>
      {/if}
      {#if me}<p class={['verdict', { right: me.gained, pinned: reveal }]} role="status">
          {verdictOf(me, reveal !== null)}
        </p>{/if}
      {#if reveal?.explanation}<p class="why"><Passages text={reveal.explanation} /></p>{/if}
    {/if}
  </div>
</section>

<style>
  section {
    flex: 1;
    container-type: inline-size;
  }
  .round {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.6em;
    height: 100%;
    /* A projector's width makes it readable from the back row. */
    font-size: clamp(1rem, min(3.2cqw, 4vh), 2rem);
  }
  h2 {
    font-size: 1.3em;
    line-height: 1.2;
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6em;
    font-size: 0.85em;
  }
  .clock {
    flex: none;
    font-size: 1.2em;
  }
  .lobby {
    display: grid;
    justify-items: center;
    gap: 0.5em;
    text-align: center;
  }
  .robot {
    width: 7em;
  }
  .verdict {
    font-weight: 600;
  }
  .verdict.pinned {
    position: sticky;
    bottom: 0;
    padding-block: 0.3em;
    background: var(--panel);
  }
  .verdict.right {
    color: var(--good);
  }
  .why {
    padding: 0.5em 0.7em;
    border-left: 0.25em solid var(--energy);
    border-radius: 0.4em;
    background: var(--raised);
  }
</style>
