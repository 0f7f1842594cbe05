<script lang="ts">
  import { EXAMPLE } from '@tiny-robots/classroom/workbook';
  import type { Snippet } from 'svelte';
  import type { Place } from './places.ts';
  import Workbook from './Workbook.svelte';

  const { tools }: { tools?: Snippet<[Place]> } = $props();
</script>

<Workbook book={{ entries: EXAMPLE }} team="Bolt" family={null} {tools} />
