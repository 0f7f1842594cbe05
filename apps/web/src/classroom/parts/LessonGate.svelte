<!-- Shows its children once the class or tournament is here, and otherwise says why it is not. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { client } from '../../app/server.ts';
  import Button from '../../kit/Button.svelte';
  import Loading from '../../kit/Loading.svelte';
  import Message from '../../kit/Message.svelte';
  import Notice from '../../kit/Notice.svelte';
  import '../classroom.css';
  import type { Lesson } from '../lesson.svelte.ts';

  interface Props {
    lesson: Lesson;
    game: 'class' | 'tournament';
    /** For a token that does not open it, or no longer does. */
    shut: Snippet<[reason: string]>;
    children: Snippet;
  }

  const { lesson, game, shut, children }: Props = $props();
  const { snapshot, refusal } = $derived(lesson.room.state);
  const { status } = client;
</script>

{#if refusal?.code === 'forbidden'}
  {@render shut(refusal.message)}
{:else if refusal && refusal.code !== 'not-found'}
  <Message title="This {game} will not open" mood="out">{refusal.message}</Message>
{:else if refusal || (snapshot && snapshot.game !== game)}
  <Message title="There is no such {game}" mood="out">
    {refusal && snapshot ? 'It has been deleted.' : 'The link may be mistyped, or it has been deleted.'}
  </Message>
{:else if snapshot}
  {@render children()}
  <div class="toast">
    {#if $status === 'offline'}
      <Notice alert>Connection lost. Reconnecting… Everything is kept.</Notice>
    {:else if lesson.problem}
      <Notice alert>
        {lesson.problem}
        {#snippet action()}<Button onclick={() => (lesson.problem = '')}>OK</Button>{/snippet}
      </Notice>
    {/if}
  </div>
{:else}
  <Loading text={$status === 'offline' ? 'The server is out of reach. Still trying…' : undefined} />
{/if}

<style>
  .toast {
    position: fixed;
    z-index: 4;
    inset: auto var(--gap) var(--gap);
    max-width: 34rem;
    margin: auto;
  }
</style>
