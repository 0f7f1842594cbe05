<script lang="ts">
  import type { PasswordsBoard, Question } from '@tiny-robots/games/factory/view';
  import { GREEN, RED, YELLOW, type Shape } from '../../../art/shapes.ts';
  import Picture from '../art/Picture.svelte';
  import Choices from '../parts/Choices.svelte';
  import type { SceneProps } from '../play.ts';

  const SHIELD = 'M50 6l38 12q4 54-38 76Q8 72 12 18z';
  const SHIELDS: Record<string, Shape[]> = {
    WEAK: [[SHIELD, RED], ['M54 8L42 34l16 14-14 20 6 24']],
    FAIR: [[SHIELD, YELLOW], ['M34 46h32']],
    STRONG: [[SHIELD, GREEN], ['M32 46l14 14 24-28']],
  };

  const { board }: SceneProps<Question<PasswordsBoard>> = $props();
</script>

<div class="card pile screen">
  <span class="small">A made-up password of {board.sample.length} characters</span>
  <code>{board.sample}</code>
</div>
<Choices {board} choices={board.choices}>
  {#snippet art(rating)}<Picture shapes={SHIELDS[rating] ?? []} size={3.6} />{/snippet}
</Choices>
<ul class="card small">
  <li><b>Weak:</b> under 10 characters, a famous password, keys in a row or a repeat.</li>
  {#if board.choices.includes('FAIR')}<li><b>Fair:</b> 10 to 14 characters with no pattern.</li>{/if}
  <li><b>Strong:</b> 15 or more, of random characters or unrelated words.</li>
</ul>

<style>
  .screen {
    width: 30rem;
    padding: 1.4rem 0.5rem;
    border: 0.5rem solid #757ca8;
    outline: 2px solid var(--ink);
    background: var(--ink);
    color: var(--paper);
  }
  code {
    color: var(--mint);
    font-size: clamp(1.15rem, 4vw, 1.6rem);
    overflow-wrap: anywhere;
  }
  ul {
    text-align: left;
  }
</style>
