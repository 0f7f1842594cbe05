<!-- While it is on the page, it is all that prints. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import './workbook.css';

  const { children }: { children: Snippet } = $props();

  function besideThePage(paper: HTMLElement): () => void {
    document.body.append(paper);
    return () => paper.remove();
  }
</script>

<div hidden><div class="workbook-paper" {@attach besideThePage}>{@render children()}</div></div>
