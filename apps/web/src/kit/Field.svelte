<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    /** Said before the label to those who cannot see which group the field is in. */
    context?: string;
    error?: string;
  }

  let { label, context, error = '', value = $bindable(), ...rest }: Props = $props();
  const id = $props.id();
  let input: HTMLInputElement;

  $effect(() => {
    if (error) input.focus();
  });
</script>

<div>
  <label for={id}>
    {#if context}<span class="spoken">{context}</span>{/if}
    {label}
  </label>
  <input
    {id}
    bind:this={input}
    bind:value
    autocomplete="off"
    spellcheck="false"
    aria-invalid={error ? true : undefined}
    aria-describedby={error ? `${id}-error` : undefined}
    {...rest}
  />
  {#if error}<p id="{id}-error" role="alert">{error}</p>{/if}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    align-content: start;
    gap: 0.25rem;
    min-width: 0;
  }
  label {
    font-weight: 500;
  }
  input {
    width: 100%;
    min-height: 2.8rem;
    padding: 0 0.6rem;
    border: 2px solid var(--edge);
    border-radius: 0.7rem;
    background: var(--page);
    font-size: 1.2rem;
    font-weight: 500;
  }
  input[readonly] {
    font-size: 1rem;
  }
  input[autocapitalize='characters'] {
    letter-spacing: 0.15em;
    text-transform: uppercase;
  }
  input[aria-invalid] {
    border-color: var(--bad);
  }
  p {
    color: var(--bad);
    font-weight: 500;
  }
</style>
