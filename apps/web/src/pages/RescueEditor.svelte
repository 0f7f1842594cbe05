<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import type { Cell, Size } from '@tiny-robots/games/grid/view';
  import { levelCode, levelFromCode, terrainOf, TILES, type Tile } from '@tiny-robots/games/rescue/view';
  import { LIMITS } from '@tiny-robots/protocol/limits';
  import { router } from '../app/router.svelte.ts';
  import Desk from '../games/rescue/Desk.svelte';
  import { sharedLevel } from '../games/rescue/links.ts';
  import Sketch from '../games/rescue/Sketch.svelte';
  import Button from '../kit/Button.svelte';
  import Choice from '../kit/Choice.svelte';
  import { counted } from '../kit/counted.ts';
  import Dialog from '../kit/Dialog.svelte';
  import Field from '../kit/Field.svelte';
  import Notice from '../kit/Notice.svelte';
  import ShareLink from '../room/ShareLink.svelte';

  const BRUSHES: { value: Tile; label: string }[] = [
    { value: TILES.obstacle, label: 'Obstacle' },
    { value: TILES.floor, label: 'Floor' },
    { value: TILES.robot, label: 'Robot' },
    { value: TILES.person, label: 'Person' },
  ];
  const BLANK = { map: ['R.....', '......', '......', '......', '......', '.....P'], turns: 20 };
  const SAVE_AFTER_MS = 300;
  const { levelSide, levelTurns } = LIMITS;

  const first = levelFromCode(router.query('level') ?? '') ?? BLANK;
  let map = $state.raw(resized(first.map, terrainOf(first)));
  let turns = $state<number | null>(first.turns);
  let brush = $state<Tile>(TILES.obstacle);
  let sharing = $state(false);
  const level = $derived({ map, turns: Math.max(0, Math.floor(turns ?? 0)) });
  const size = $derived(terrainOf(level));
  const code = $derived(levelCode(level));
  const verdict = $derived(sharedLevel(code));

  function resized(lines: string[], { rows, cols }: Size): string[] {
    const within = (side: number): number =>
      Math.max(levelSide.min, Math.min(levelSide.max, Math.floor(side) || 0));
    const width = within(cols);
    return Array.from({ length: within(rows) }, (_, row) =>
      (lines[row] ?? '').padEnd(width, TILES.floor).slice(0, width),
    );
  }

  function resize(side: keyof Size, input: HTMLInputElement): void {
    map = resized(map, { ...size, [side]: input.valueAsNumber });
    input.valueAsNumber = size[side];
  }

  /** There is one robot and one person: their brushes move them, and nothing paints over them. */
  function paint({ row, col }: Cell): void {
    const isSingle = (tile?: string): boolean => tile === TILES.robot || tile === TILES.person;
    if (isSingle(map[row]?.[col])) return;
    const lines = isSingle(brush) ? map.map((line) => line.replaceAll(brush, TILES.floor)) : map;
    map = lines.map((line, index) =>
      index === row ? line.slice(0, col) + brush + line.slice(col + 1) : line,
    );
  }

  // The address keeps the drawing, so that back and reload lose nothing.
  const save = (drawn: string): void => history.replaceState(null, '', `/rescue/editor?level=${drawn}`);
  $effect(() => {
    const timer = setTimeout(save, SAVE_AFTER_MS, code);
    return () => clearTimeout(timer);
  });
</script>

<Desk title="Draw a rescue">
  {#snippet drawing()}<Sketch {level} onpaint={paint} />{/snippet}
  <Choice legend="Brush" options={BRUSHES} bind:value={brush} />
  <div class="numbers">
    {#each [['rows', 'Rows'], ['cols', 'Columns']] as const as [side, label] (side)}
      <Field
        {label}
        type="number"
        {...levelSide}
        value={size[side]}
        onchange={(event) => resize(side, event.currentTarget)}
      />
    {/each}
    <Field label="Turns" type="number" min={1} max={levelTurns} bind:value={turns} />
  </div>
  {#if 'fault' in verdict}
    <Notice alert>{verdict.fault}</Notice>
  {:else}
    <Notice>It can be won. Par is {counted(verdict.par, 'turn')}.</Notice>
    <Button tone="primary" large onclick={() => (sharing = true)}><Share /> Share this level</Button>
    <Button href="/rescue/level/{code}" onclick={() => save(code)}>Try it</Button>
  {/if}
</Desk>

{#if sharing}
  <Dialog title="Share this level" onclose={() => (sharing = false)}>
    <p class="muted">The whole level is in the link, so it never expires.</p>
    <ShareLink label="Level link" path="/rescue/level/{code}" />
  </Dialog>
{/if}

<style>
  .numbers {
    display: flex;
    gap: 0.5rem;
  }
  .numbers > :global(*) {
    flex: 1;
    min-width: 0;
  }
</style>
