<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { passagesOf, type Question } from '@tiny-robots/classroom/view';
  import { LIMITS } from '@tiny-robots/protocol/limits';
  import Passages from '../../games/questions/Passages.svelte';
  import { letterOf } from '../../games/questions/words.ts';
  import Button from '../../kit/Button.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Field from '../../kit/Field.svelte';
  import TextArea from '../parts/TextArea.svelte';

  const KINDS = [
    { value: false, label: 'Choose an answer' },
    { value: true, label: 'Type the answer' },
  ];

  let { question = $bindable() }: { question: Question } = $props();
  const isTyped = $derived(question.choices.length === 0);
  const answers = $derived(isTyped ? question.accepted : question.choices);
  const hasCode = $derived(passagesOf(question.text).some(({ kind }) => kind !== 'words'));

  function setTyped(typed: boolean): void {
    const { choices, correct, accepted } = question;
    if (typed === isTyped) return;
    const right = choices.filter((_choice, place) => correct.includes(place));
    question = typed
      ? { ...question, choices: [], correct: [], accepted: right.length > 0 ? right : [''] }
      : {
          ...question,
          choices: [...accepted, '', '', ''].slice(0, Math.max(4, accepted.length)),
          correct: [...accepted.keys()],
          accepted: [],
        };
  }
</script>

<TextArea
  label="Question"
  rows={Math.min(10, Math.max(2, question.text.split('\n').length))}
  bind:value={question.text}
/>
{#if hasCode}<p class="sample"><Passages text={question.text} /></p>{/if}
<Choice legend="Students" options={KINDS} bind:value={() => isTyped, setTyped} />
<div class="panels">
  {#each answers.keys() as place (place)}
    <div class="pair">
      <Field
        label={isTyped ? `Accepted answer ${place + 1}` : `Answer ${letterOf(place)}`}
        bind:value={answers[place]}
      />
      {#if !isTyped}
        <label class="tick">
          <input type="checkbox" value={place} bind:group={question.correct} />
          <span class="spoken">{letterOf(place)} is</span> Right
        </label>
      {/if}
    </div>
  {/each}
</div>
{#if answers.length < LIMITS.choicesInQuestion}
  <div class="row">
    <Button tone="quiet" onclick={() => answers.push('')}><Plus /> Another answer</Button>
  </div>
{/if}
<div class="panels">
  <Field label="Explanation, shown with the answer" bind:value={question.explanation} />
  <Field
    label="Seconds, or empty for no clock"
    type="number"
    inputmode="numeric"
    bind:value={question.seconds}
  />
</div>

<style>
  .pair > :global(:first-child) {
    flex: 1;
  }
  .tick {
    flex: none;
    margin-bottom: 0.4rem;
  }
  .sample {
    padding: 0.5rem 0.8rem;
    border-radius: 0.6rem;
    background: var(--raised);
  }
</style>
