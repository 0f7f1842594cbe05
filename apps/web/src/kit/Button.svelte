<script lang="ts">
  import type { HTMLAnchorAttributes, HTMLButtonAttributes } from 'svelte/elements';

  type Props = HTMLButtonAttributes &
    HTMLAnchorAttributes & { tone?: 'plain' | 'primary' | 'danger' | 'quiet'; large?: boolean };

  const { tone = 'plain', large = false, children, ...rest }: Props = $props();
</script>

<svelte:element
  this={rest.href ? 'a' : 'button'}
  type={rest.href ? undefined : 'button'}
  class={['button', tone, { large }]}
  {...rest}
>
  {@render children?.()}
</svelte:element>

<style>
  .button {
    --lip: var(--line);
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    min-width: 2.6rem;
    min-height: 2.6rem;
    padding: 0.3em 0.9em;
    border: 2px solid var(--lip);
    border-radius: 0.8em;
    background: var(--raised);
    box-shadow: 0 0.2em 0 var(--lip);
    color: var(--text);
    font-weight: 600;
    line-height: 1.1;
    text-decoration: none;
    overflow-wrap: anywhere;
    cursor: pointer;
    transition:
      translate 0.08s,
      box-shadow 0.08s;
  }
  .button:hover {
    filter: brightness(1.07);
  }
  .button:active {
    translate: 0 0.2em;
    box-shadow: none;
  }
  .button:disabled,
  .button[aria-disabled='true'] {
    opacity: 0.55;
    cursor: default;
  }
  .primary {
    --lip: #b87708;
    background: var(--energy);
    color: var(--ink);
  }
  .danger {
    --lip: #b8402e;
    background: var(--impact);
    color: var(--ink);
  }
  .quiet {
    --lip: transparent;
    padding-inline: 0.5em;
    background: none;
  }
  .large {
    min-height: 3.3rem;
    font-size: 1.3rem;
  }
</style>
