<!-- One team's workbook and its review, for a member or the teacher. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ClipboardCheck from '@lucide/svelte/icons/clipboard-check';
  import {
    FAMILIES,
    reviewDocument,
    workbookDocument,
    type Role,
    type Shelved,
  } from '@tiny-robots/classroom/view';
  import { answerTo, standingOf, type Entries } from '@tiny-robots/classroom/workbook';
  import { untrack, type Snippet } from 'svelte';
  import { router } from '../../app/router.svelte.ts';
  import { DUTIES } from '../../classroom/words.ts';
  import Button from '../../kit/Button.svelte';
  import { LiveBook, type ClassKeys } from '../book.svelte.ts';
  import { pathTo, type Place } from '../places.ts';
  import Workbook from '../Workbook.svelte';
  import Gate from './Gate.svelte';
  import Review from './Review.svelte';
  import Saving from './Saving.svelte';
  import StandingTag from './StandingTag.svelte';

  interface Props {
    keys: ClassKeys;
    /** Its workbook must not change while this is on the page. */
    team: Shelved;
    /** A member's. The teacher has none, and has a heading above this. */
    role?: Role | undefined;
    back?: { href: string; label: string } | undefined;
    sheetTools?: Snippet<[Place, Entries]>;
    children?: Snippet;
  }

  const { keys, team, role, back, sheetTools, children }: Props = $props();
  const workbook = untrack(() => new LiveBook(keys, workbookDocument(team.workbook)));
  const review = untrack(() => new LiveBook(keys, reviewDocument(team.workbook)));
  const family = $derived(team.family && FAMILIES[team.family]);
  const showsReview = $derived(router.query('view') === 'review');
</script>

<div class="workbook stack">
  <div class="row head">
    {#if back}<Button tone="quiet" href={back.href} aria-label={back.label}><ArrowLeft /></Button>{/if}
    <div class="who">
      <svelte:element this={role ? 'h1' : 'h2'} class="name">{team.name}</svelte:element>
      <p class="muted">
        {#if family}
          <b>{family.title}.</b> Focus: {family.focus}.
        {:else}
          <b>{answerTo(workbook.entries, 'theme') || 'A theme of your own'}.</b> Name it on sheet 7, and plan three
          games to fit.
        {/if}
      </p>
      {#if role}<p class="muted"><b>You are the {role}.</b> {DUTIES[role]}</p>{/if}
    </div>
    <div class="row tools">
      <Saving books={[workbook, review]} />
      {@render children?.()}
      <Button href={pathTo({ view: showsReview ? null : 'review' })}>
        {#if showsReview}
          <BookOpen /> Sheets
        {:else}
          {const standing = $derived(standingOf(workbook.entries, review.entries))}
          <ClipboardCheck /> Review {#if standing !== 'working'}<StandingTag {standing} />{/if}
        {/if}
      </Button>
    </div>
  </div>
  <Gate book={workbook}>
    {#if showsReview}
      <Gate book={review}><Review {workbook} {review} /></Gate>
    {:else}
      <Workbook book={workbook} team={team.name} {family}>
        {#snippet tools(place)}{@render sheetTools?.(place, workbook.entries)}{/snippet}
      </Workbook>
    {/if}
  </Gate>
</div>

<style>
  .workbook {
    gap: 0.7rem;
  }
  .who {
    flex: 1 1 15rem;
    font-size: 0.92rem;
  }
  @media (width < 30rem) {
    .tools {
      flex: 1 1 100%;
      justify-content: space-between;
      gap: 0.4rem;
      font-size: 0.9rem;
    }
  }
  .name {
    font-size: 1.5rem;
  }
</style>
