<script lang="ts">
  import type { Question, SpellingBoard } from '@tiny-robots/games/factory/view';
  import { EMBLEMS } from '../art/emblems.ts';
  import Picture from '../art/Picture.svelte';
  import Answer from '../parts/Answer.svelte';
  import Key from '../parts/Key.svelte';
  import type { SceneProps } from '../play.ts';

  const { board }: SceneProps<Question<SpellingBoard>> = $props();
  let value = $state('');
  let picked = $state<number | null>(null);

  function pick(word: string, at: number): void {
    picked = at;
    value = word.replace(/[.?]/, '');
  }
</script>

<Picture shapes={EMBLEMS.spelling} size={7} />
<div class="card line scroll ask" role="group" aria-label={board.words.join(' ')}>
  {#each board.words as word, at (at)}
    <Key
      class={{ slip: at === board.underlined }}
      aria-pressed={picked === at}
      onclick={() => pick(word, at)}
    >
      {word}{#if at === board.underlined}<span class="spoken"> (misspelt)</span>{/if}
    </Key>
  {/each}
</div>
{#if board.answer}<p class="card right big">{board.answer}</p>{:else}<p>
    Tap a word to copy it, then mend it.
  </p>{/if}
<Answer label="The word, spelt rightly" verb="Mend" bind:value />

<style>
  .scroll {
    gap: 0 0.1rem;
    padding: 0.8rem;
    border-inline: 0.7rem solid #b9733d;
    outline: 2px solid var(--ink);
  }
  .scroll > :global(button) {
    min-width: 1.6rem;
    padding-inline: 0.2rem;
    border-color: transparent;
    box-shadow: none;
  }
  .scroll > :global(.slip) {
    text-decoration: underline wavy #b3261e;
  }
</style>
