<!-- Shows its children once a document has opened, and otherwise says why it has not. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { client } from '../../app/server.ts';
  import Loading from '../../kit/Loading.svelte';
  import Notice from '../../kit/Notice.svelte';
  import type { LiveBook } from '../book.svelte.ts';

  const { book, children }: { book: LiveBook; children: Snippet } = $props();
  const { status } = client;
</script>

{#if book.state.phase === 'closed'}
  <Notice alert>This workbook will not open. {book.state.refusal?.message}</Notice>
{:else if book.state.right}
  {@render children()}
{:else}
  <Loading
    text={$status === 'offline' ? 'The server is out of reach. Still trying…' : 'Opening the workbook…'}
  />
{/if}
