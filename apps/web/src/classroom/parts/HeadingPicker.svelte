<script lang="ts">
  import Select from './Select.svelte';

  const LINES_OFFERED = 50;

  const {
    sheet,
    header,
    onpick,
  }: { sheet: string[][]; header: number | null; onpick: (header: number | null) => unknown } = $props();
  const options = $derived([
    { value: null, label: 'There are no headings' },
    ...sheet
      .slice(0, Math.max(LINES_OFFERED, (header ?? 0) + 1))
      .flatMap((cells, value) =>
        cells.some(Boolean) ? { value, label: `Line ${value + 1}: ${cells.join(', ').slice(0, 50)}` } : [],
      ),
  ]);
</script>

<Select label="Headings" {options} value={header} {onpick} />
