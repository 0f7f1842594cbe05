<script lang="ts">
  import type { Question, ScrambleBoard } from '@tiny-robots/games/factory/view';
  import { BLUE, box, circle, GREEN, IRON, star, YELLOW, type Shape } from '../../../art/shapes.ts';
  import Picture from '../art/Picture.svelte';
  import Answer from '../parts/Answer.svelte';
  import Key from '../parts/Key.svelte';
  import type { SceneProps } from '../play.ts';

  const CAULDRON: Shape[] = [
    [circle(36, 36, 13) + circle(60, 34, 16), GREEN],
    [circle(26, 14, 5) + circle(54, 8, 4), BLUE],
    [star(84, 16, 10, 4, 4), YELLOW],
    ['M28 84l-6 10M72 84l6 10', IRON, 5],
    ['M18 48C-4 102 104 102 82 48z', IRON],
    [box(12, 40, 76, 11, 5), IRON],
  ];

  const { board }: SceneProps<Question<ScrambleBoard>> = $props();
  let value = $state('');
  const letters = $derived([...(board.answer ?? board.letters)]);
  const countIn = (text: string, letter: string): number => text.toUpperCase().split(letter).length - 1;
</script>

<Picture shapes={CAULDRON} size={9} />
<p class="ask">Hint: {board.hint}</p>
<div class="line tiles grand" role="group" aria-label="Letters">
  {#each letters as letter, at (at)}
    {const isUsed = $derived(countIn(board.letters.slice(0, at), letter) < countIn(value, letter))}
    <Key
      class={['big', { right: board.answer, go: !isUsed }]}
      aria-pressed={isUsed}
      onclick={() =>
        (value = isUsed ? value.replace(new RegExp(`${letter}(?!.*${letter})`, 'i'), '') : value + letter)}
    >
      {letter}
    </Key>
  {/each}
</div>
<Answer label="Your word" bind:value />

<style>
  .tiles > :global(button) {
    width: 1.6em;
    padding-inline: 0;
  }
  .tiles > :global(:nth-child(odd)) {
    rotate: -4deg;
  }
</style>
