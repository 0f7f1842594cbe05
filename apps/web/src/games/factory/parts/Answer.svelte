<!-- A typed answer. It stays in the field if it is refused. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { getPlay } from '../play.ts';

  interface Props {
    label: string;
    verb?: string;
    inputmode?: HTMLInputAttributes['inputmode'];
    value?: string;
    /** Whether an accepted answer stays too, to be mended. */
    keeps?: boolean;
  }

  let { label, verb = 'Check', inputmode = 'text', keeps = false, value = $bindable('') }: Props = $props();
  const play = getPlay();
  const turn = $derived(play.view.turn);

  $effect(() => {
    if (turn && !keeps) value = '';
  });

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    play.send(value);
  }
</script>

{#if play.open}
  <form {onsubmit}>
    <label>
      {label}
      <input
        class="card"
        data-first
        bind:value
        {inputmode}
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
      />
    </label>
    <button class="key go">{verb}</button>
  </form>
{/if}

<style>
  form {
    display: flex;
    align-items: end;
    gap: 0.4rem;
    width: min(100%, 20rem);
  }
  label {
    flex: 1;
    font-weight: 500;
    text-align: left;
  }
  input {
    width: 100%;
    height: 2.8rem;
    margin-top: 0.3rem;
    outline-offset: 0;
    background: #fff;
    font-size: 1.3rem;
  }
  button {
    margin-bottom: 0.2rem;
  }
</style>
