<script lang="ts">
  import type { ActivityRecord, Pupil } from '@tiny-robots/classroom/view';
  import Named from '../parts/Named.svelte';
  import { figure } from '../words.ts';
  import { scoresIn } from './figures.ts';
  import MarkBars from './MarkBars.svelte';

  const { pupil, pupils, activities }: { pupil: Pupil; pupils: Pupil[]; activities: ActivityRecord[] } =
    $props();
  const rows = $derived(
    activities.map(({ id, title }) => {
      const { best, mean } = scoresIn(id, pupils);
      const note = `Class average ${figure(mean)}, best ${best}`;
      return { key: id, label: title, note, mark: pupil.student.marks[id], best };
    }),
  );
</script>

<Named name={pupil.robot}>
  {pupil.robot} took part in {rows.filter(({ mark }) => mark).length} of {rows.length}. A full bar is the
  class’s best.
</Named>
<MarkBars subject="Activity" {rows} />
