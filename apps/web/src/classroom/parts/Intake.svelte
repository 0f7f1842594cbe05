<!-- Takes text that is pasted, or a file that is chosen or dropped anywhere on the page. -->
<script lang="ts">
  import TextArea from './TextArea.svelte';

  const { paste, drop, onread }: { paste: string; drop: string; onread: (source: string | File) => unknown } =
    $props();
  let text = $state('');

  function take(file: File | undefined): void {
    if (!file) return;
    text = '';
    onread(file);
  }

  function catchFile(event: DragEvent): void {
    if (!event.dataTransfer?.files[0]) return;
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} ondrop={catchFile} />

<div class="panels">
  <TextArea
    label={paste}
    rows={4}
    spellcheck="false"
    bind:value={text}
    oninput={(event) => onread(event.currentTarget.value)}
  />
  <label>
    {drop}
    <input
      type="file"
      accept=".csv,.tsv,.txt,.xlsx"
      onclick={(event) => (event.currentTarget.value = '')}
      onchange={(event) => take(event.currentTarget.files?.[0])}
    />
  </label>
</div>

<style>
  label {
    display: grid;
    align-self: stretch;
    place-content: center;
    gap: 0.25rem;
    padding: 1rem;
    border: 2px dashed var(--edge);
    border-radius: 0.7rem;
    font-weight: 500;
    cursor: pointer;
  }
  input {
    width: 100%;
    min-height: 2rem;
  }
  input::file-selector-button {
    font: inherit;
  }
</style>
