<!-- Asks for a name, and shows the robot that it makes. -->
<script lang="ts">
  import { LIMITS } from '@tiny-robots/protocol/limits';
  import Robot from '../art/Robot.svelte';
  import Field from './Field.svelte';

  let { value = $bindable(), error }: { value: string; error: string } = $props();
</script>

<div class="naming">
  <div class={['robot', { unnamed: !value.trim() }]}><Robot name={value} /></div>
  <div>
    <Field label="Your robot’s name" required maxlength={LIMITS.nameLength} {error} bind:value />
    <p class="muted">Every name builds a different robot.</p>
  </div>
</div>

<style>
  .naming {
    display: grid;
    grid-template-columns: clamp(5rem, 22vw, 7rem) 1fr;
    align-items: center;
    gap: 0.7rem;
  }
  .unnamed {
    filter: grayscale(1);
    opacity: 0.6;
  }
  p {
    margin-top: 0.25rem;
    font-size: 0.9rem;
  }
</style>
