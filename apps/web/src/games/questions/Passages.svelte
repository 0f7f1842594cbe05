<!-- A teacher's text, with its code shown as code. -->
<script lang="ts">
  import { passagesOf } from '@tiny-robots/classroom/view';

  const { text }: { text: string } = $props();
  const indentOf = (line: string): number => line.length - line.trimStart().length;
</script>

<span class="passages">
  {#each passagesOf(text) as passage, index (index)}
    {#if passage.kind === 'words'}{passage.text.replace(
        /^\n+|\n+$/g,
        '',
      )}{:else if passage.kind === 'block'}<code class="block">
        {#each passage.text.split(/^/m) as line, row (row)}<span style:--hang="{indentOf(line) + 2}ch">
            {line}
          </span>{/each}
      </code>{:else}<code>{passage.text}</code>{/if}
  {/each}
</span>

<style>
  .passages {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  code {
    padding: 0.05em 0.3em;
    border-radius: 0.3em;
    background: var(--ink);
    color: var(--paper);
    font-family: ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    font-size: 0.85em;
    font-weight: 400;
    font-variant-ligatures: none;
    white-space: pre-wrap;
  }
  .block {
    display: block;
    margin-block: 0.4em;
    padding: 0.5em 0.7em;
    border: 2px solid var(--edge);
    line-height: 1.35;
    text-align: left;
  }
  /* A wrapped line stays right of its own indent, which in Python carries meaning. */
  .block span {
    display: block;
    padding-left: var(--hang);
    text-indent: calc(-1 * var(--hang));
  }
</style>
