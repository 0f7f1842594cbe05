<script lang="ts">
  import type { FlowStep } from '@tiny-robots/classroom/workbook';
  import { layOut, LINE_HEIGHT, STEP_PAINTS } from './flow-layout.ts';

  const { steps, across = false }: { steps: FlowStep[]; across?: boolean } = $props();
  const id = $props.id();
  const chart = $derived(layOut(steps, across));
  const spoken = $derived(
    steps.map(({ text, arrows }, index) => {
      const ways = arrows.map(({ way, to }) => `${way}: ${to < steps.length ? `step ${to + 1}` : 'the end'}`);
      return `Step ${index + 1}: ${text}; ${ways.join(', ') || 'the end'}.`;
    }),
  );
</script>

<svg
  viewBox="{chart.left} {chart.top} {chart.width} {chart.height}"
  class={{ across }}
  style:max-width="{chart.width / (across ? 8 : 15)}rem"
  role="img"
  aria-label="Flowchart. {spoken.join(' ')}"
>
  <marker {id} viewBox="0 0 10 10" refX="9" refY="5" markerWidth="5" markerHeight="5" orient="auto">
    <path d="M0 0L10 5L0 10z" fill="currentColor" />
  </marker>
  {#each chart.arrows as { path }, index (index)}
    <path d={path} fill="none" stroke="currentColor" stroke-width="2" marker-end="url(#{id})" />
  {/each}
  {#each chart.arrows.filter(({ label }) => label) as { label, at }, index (index)}
    <rect
      x={at.x - 16}
      y={at.y - 10}
      width="32"
      height="20"
      rx="10"
      fill="var(--panel)"
      stroke="currentColor"
    />
    <text x={at.x} y={at.y - 1} fill="var(--text)" font-size="13">{label}</text>
  {/each}
  {#each chart.shapes as { kind, x, y, width, height, lines }, index (index)}
    <g transform="translate({x} {y})">
      <g fill={STEP_PAINTS[kind]} stroke="var(--ink)" stroke-width="2" stroke-linejoin="round">
        {#if kind === 'decision'}
          <path d="M0 {-height / 2}L{width / 2} 0L0 {height / 2}L{-width / 2} 0z" />
        {:else}
          <rect x={-width / 2} y={-height / 2} {width} {height} rx={kind === 'step' ? 5 : 18} />
        {/if}
      </g>
      {#each lines as line, row (row)}
        <text y={(row - (lines.length - 1) / 2) * LINE_HEIGHT} fill="var(--ink)" font-size="15">{line}</text>
      {/each}
    </g>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    margin-inline: auto;
    color: var(--muted);
    font-weight: 500;
    text-anchor: middle;
  }
  text {
    dominant-baseline: central;
  }
  .across {
    max-height: 68dvh;
    margin-top: 6dvh;
  }
</style>
