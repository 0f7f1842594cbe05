<!-- A sheet's typed answers. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { FIELDS, keyOf, type FieldName } from '@tiny-robots/classroom/workbook';
  import Answer from '../Answer.svelte';
  import type { SheetProps } from './props.ts';

  const { book, game, sheet }: Pick<SheetProps, 'book' | 'game' | 'sheet'> = $props();
</script>

{#snippet answers(fields: FieldName[])}
  {#each fields as name (name)}<Answer {book} key={keyOf(name, game)} field={FIELDS[name]} />{/each}
{/snippet}

<div class={sheet.id}>
  {#if sheet.groups[0]?.title}
    <div class="workbook-columns stages">
      {#each sheet.groups as { title, fields }, index (title)}
        <div class="workbook-card stack">
          <h3 class="workbook-tag">
            {#if index > 0}<ArrowRight />{/if}{title}
          </h3>
          {@render answers(fields)}
        </div>
      {/each}
    </div>
  {:else}
    <div class="workbook-columns pairs">{@render answers(sheet.groups.flatMap(({ fields }) => fields))}</div>
  {/if}
</div>

<style>
  .stages {
    --column: 13em;
  }
  .classes {
    --box-height: 2.35em;
  }
  .features {
    --box-height: 8em;
  }
  .poster {
    --box-height: 3.7em;
  }
  .pairs {
    --column: max(17em, 40%);
  }
  /* Boxes side by side start level, however long their hints. */
  .pairs > :global(div.answer) {
    grid-row: span 2;
    grid-template-rows: subgrid;
  }
</style>
