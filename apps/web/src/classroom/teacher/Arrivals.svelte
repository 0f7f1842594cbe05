<!-- New devices that have typed the name of a student who is already known. -->
<script lang="ts">
  import type { Pupil } from '@tiny-robots/classroom/view';
  import Button from '../../kit/Button.svelte';
  import Scroller from '../parts/Scroller.svelte';
  import type { Desk } from './desk.svelte.ts';
  import { toldApart } from './namesakes.ts';

  const { desk }: { desk: Desk } = $props();
  const claims = $derived(
    desk.pupils
      .filter(({ student }) => student.attendance === 'asking')
      .map((asker) => ({
        asker,
        owners: desk.members.filter(({ seat }) => asker.card.sameAs.includes(seat)),
      })),
  );
  /** Those that could mean one student only, whom nobody else claims and who is not on another device now. */
  const clear = $derived(
    claims.flatMap(({ asker, owners: [owner, ...others] }) => {
      if (!owner || others.length > 0 || desk.isHere(owner) || !desk.isOnline(asker.seat)) return [];
      const rivals = claims.filter(
        (claim) => claim.owners.includes(owner) && desk.isOnline(claim.asker.seat),
      );
      return rivals.length === 1 ? { asker, owner } : [];
    }),
  );
  const move = (asker: Pupil, owner: Pupil): Promise<boolean> =>
    desk.act({ type: 'identify', seat: asker.seat, as: owner.seat });

  async function moveAll(): Promise<void> {
    for (const { asker, owner } of clear) await move(asker, owner);
  }
</script>

{#if claims.length > 0}
  <section class="panel stack" aria-labelledby="arrivals">
    <div class="spread">
      <h2 id="arrivals">Waiting on a new device: {claims.length}</h2>
      {#if clear.length > 1}<Button tone="primary" onclick={moveAll}>
          Move all {clear.length} seats
        </Button>{/if}
    </div>
    <Scroller label="Waiting students" --tallest="18rem">
      {#each claims as { asker, owners } (asker.seat)}
        <div class="row claim" role="group" aria-label={asker.card.name}>
          <p>
            <b>{asker.card.name}</b>
            {#if !desk.isOnline(asker.seat)}
              <span class="muted">(has left)</span>
            {:else if owners.some((owner) => desk.isHere(owner))}
              <span class="warning">That name is in use on another device now.</span>
            {/if}
          </p>
          {#each owners as owner (owner.seat)}
            <Button tone="primary" onclick={() => move(asker, owner)}>
              {owners.length > 1 ? `Is ${toldApart(owner)}` : 'Move their seat'}
            </Button>
          {/each}
          <Button onclick={() => desk.act({ type: 'accept', seat: asker.seat })}>New student</Button>
          <Button onclick={() => desk.act({ type: 'remove', seat: asker.seat })}>Turn away</Button>
        </div>
      {/each}
    </Scroller>
  </section>
{/if}

<style>
  section {
    border-color: var(--energy);
  }
  .claim {
    padding: 0.4rem 0.2rem;
  }
  p {
    flex: 1 1 14rem;
    overflow-wrap: anywhere;
  }
  .warning {
    color: var(--bad);
  }
</style>
