<script lang="ts">
  import type { Matching } from '@tiny-robots/games/factory/view';
  import { EMBLEMS } from '../art/emblems.ts';
  import Picture from '../art/Picture.svelte';
  import Matcher from '../parts/Matcher.svelte';
  import type { SceneProps } from '../play.ts';

  const { board }: SceneProps<Matching<string>> = $props();
</script>

<Picture shapes={EMBLEMS.vocabulary} size={6} />
<Matcher {board}>{#snippet children(word)}{word}{/snippet}</Matcher>
