<script lang="ts" generics="T">
  interface Props {
    label: string;
    /** The label is for screen readers alone. */
    bare?: boolean;
    options: readonly { value: T; label: string; group?: string }[];
    value: T;
    /** The control shows `value`, so a pick that is refused springs back. */
    onpick: (value: T) => unknown;
  }

  const { label, bare = false, options, value, onpick }: Props = $props();
  const id = $props.id();
  const chosen = $derived(options.findIndex((option) => option.value === value));

  const groups = $derived([...new Set(options.map(({ group }) => group))]);

  async function pick({ currentTarget: select }: { currentTarget: HTMLSelectElement }): Promise<void> {
    const option = options[Number(select.value)];
    if (option) await onpick(option.value);
    select.value = `${chosen}`;
  }
</script>

{#snippet choices(group: string | undefined)}
  {#each options as option, index (index)}
    {#if option.group === group}<option value={index}>{option.label}</option>{/if}
  {/each}
{/snippet}

<div>
  <label for={id} class={{ spoken: bare }}>{label}</label>
  <select {id} value={chosen} onchange={pick}>
    {#each groups as group (group)}
      {#if group}<optgroup label={group}>{@render choices(group)}</optgroup>{:else}{@render choices(
          group,
        )}{/if}
    {/each}
  </select>
</div>

<style>
  div {
    display: grid;
    flex: 1 1 8rem;
    gap: 0.25rem;
    min-width: 0;
    font-weight: 500;
  }
  select {
    width: 100%;
    min-width: 6rem;
    min-height: 2.6rem;
    padding: 0 0.4rem;
    border: 2px solid var(--edge);
    border-radius: 0.7rem;
    background: var(--page);
    color: inherit;
    font: inherit;
  }
</style>
