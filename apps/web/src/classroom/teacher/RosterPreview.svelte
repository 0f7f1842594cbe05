<script lang="ts">
  import type { ColumnRole } from '@tiny-robots/classroom/roster';
  import HeadingPicker from '../parts/HeadingPicker.svelte';
  import LeftOut from '../parts/LeftOut.svelte';
  import Scroller from '../parts/Scroller.svelte';
  import Select from '../parts/Select.svelte';
  import type { RosterDraft } from './roster-draft.svelte.ts';

  const ROLES: { value: ColumnRole; label: string }[] = [
    { value: 'name', label: 'Whole name' },
    { value: 'first-name', label: 'First name' },
    { value: 'last-name', label: 'Last name' },
    { value: 'group', label: 'Group' },
    { value: 'identity', label: 'Keep for reports' },
    { value: 'ignore', label: 'Leave out' },
  ];

  const { draft }: { draft: RosterDraft } = $props();
  const { sheet, layout, preview, unticked } = $derived(draft);
</script>

<HeadingPicker {sheet} header={layout.header} onpick={(header) => (draft.layout = { ...layout, header })} />
<Scroller label="Preview" --tallest="24rem">
  <table class="ledger">
    <thead>
      <tr>
        <th>Student</th>
        {#each layout.roles as role, column (column)}
          <th>
            <Select
              label={sheet[layout.header ?? -1]?.[column] || `Column ${column + 1}`}
              options={ROLES}
              value={role}
              onpick={(picked) => (draft.layout = { ...layout, roles: layout.roles.with(column, picked) })}
            />
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each preview.students as { line, name } (line)}
        <tr>
          <th scope="row">
            <label class="tick">
              <input
                type="checkbox"
                checked={!unticked.has(line)}
                onchange={() => unticked.delete(line) || unticked.add(line)}
              />
              <b>{name}</b>
            </label>
          </th>
          {#each layout.roles as role, column (column)}
            <td class={{ muted: role === 'ignore' }}>{sheet[line - 1]?.[column]}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Scroller>
<LeftOut skipped={preview.skipped} />

<style>
  th {
    min-width: 11rem;
    vertical-align: bottom;
  }
</style>
