<script lang="ts">
  import type { Standing } from '@tiny-robots/classroom/workbook';

  const TAGS: Record<Standing, [string, string]> = {
    working: ['In progress', 'shield'],
    'handed-in': ['Handed in', 'energy'],
    returned: ['Returned', 'impact'],
    accepted: ['Accepted', 'mint'],
  };

  const { standing }: { standing: Standing } = $props();
</script>

<span class="workbook-tag" style:--paint="var(--{TAGS[standing][1]})">{TAGS[standing][0]}</span>
