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
</script>

<button
  type="button"
  class={['key', look]}
  disabled={disabled || !play.open}
  onclick={() => play.send(text)}
  {...rest}
>
  {#if children}{@render children()}{:else}{text}{/if}
</button>
