<!-- A page with one thing to say, and what to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Mood } from '../art/looks.ts';
  import Robot from '../art/Robot.svelte';
  import Button from './Button.svelte';
  import Title from './Title.svelte';

  interface Props {
    title: string;
    mood?: Mood;
    children: Snippet;
    actions?: Snippet;
  }

  const { title, mood = 'idle', children, actions }: Props = $props();
</script>

<Title text={title} />
<section class="stack">
  <div class="robot"><Robot name="Bolt" {mood} /></div>
  <h1>{title}</h1>
  <p class="muted">{@render children()}</p>
  <div class="row">
    {#if actions}{@render actions()}{:else}<Button tone="primary" href="/">Back to the workshop</Button>{/if}
  </div>
</section>

<style>
  section {
    justify-items: center;
    max-width: 32rem;
    margin: auto;
    padding: 1rem 0.5rem 3rem;
    text-align: center;
  }
  .robot {
    width: 11rem;
  }
  p {
    font-size: 1.15rem;
  }
  .row {
    justify-content: center;
  }
</style>
