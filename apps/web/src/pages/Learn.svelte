<script lang="ts">
  import { router } from '../app/router.svelte.ts';
  import Walkthrough from '../games/arena/Walkthrough.svelte';
  import Title from '../kit/Title.svelte';

  const code = router.query('join');
</script>

<Title text="How to play" />
<h1 class="spoken">How to play</h1>
<div>
  <Walkthrough
    finish={code ? 'Join the match' : 'Let’s play'}
    onfinish={() => router.go(code ? `/join/${encodeURIComponent(code)}` : '/')}
  />
</div>

<style>
  div {
    display: flex;
    flex: 1;
    width: min(100%, 62rem);
    margin-inline: auto;
  }
</style>
