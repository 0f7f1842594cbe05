<!-- A button of a scene. It sends `text`, unless it is given something else to do. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { getPlay } from '../play.ts';

  const {
    text = '',
    class: look,
    disabled,
    children,
    ...rest
  }: HTMLButtonAttributes & { text?: string | number } = $props();
  const play = getPlay();

  /** On a quick link, the second half of a double click would land on the next turn. */
  function onclick({ detail: clicks }: MouseEvent): void {
    if (clicks !== 2) play.send(text);
  }
</script>

<button type="button" class={['key', look]} disabled={disabled || !play.open} {onclick} {...rest}>
  {#if children}{@render children()}{:else}{text}{/if}
</button>
