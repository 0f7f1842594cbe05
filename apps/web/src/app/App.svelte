<script lang="ts">
  import Button from '../kit/Button.svelte';
  import Loading from '../kit/Loading.svelte';
  import Message from '../kit/Message.svelte';
  import { theme } from './preferences.svelte.ts';
  import { router } from './router.svelte.ts';
  import { loadPage } from './routes.ts';
  import TopBar from './TopBar.svelte';

  let main: HTMLElement;
  const firstPath = router.path;
  let hasMoved = false;

  $effect(() => {
    if (theme.value) document.documentElement.dataset.theme = theme.value;
  });

  // A new page starts at its top for the keyboard too.
  $effect(() => {
    hasMoved = router.path !== firstPath || hasMoved;
    if (hasMoved) main.focus({ preventScroll: true });
  });
</script>

{#snippet broken()}
  <Message title="This page did not load" mood="out">
    Check your connection and try again. Your seats are safe.
    {#snippet actions()}
      <Button tone="primary" onclick={() => location.reload()}>Try again</Button>
    {/snippet}
  </Message>
{/snippet}

<TopBar />
<main bind:this={main} tabindex="-1">
  {#key router.path}
    <svelte:boundary failed={broken} onerror={reportError}>
      {#await loadPage(router.path)}
        <Loading />
      {:then { Page, id }}
        <Page {id} />
      {:catch}
        {@render broken()}
      {/await}
    </svelte:boundary>
  {/key}
</main>

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    padding: var(--gap);
  }
</style>
