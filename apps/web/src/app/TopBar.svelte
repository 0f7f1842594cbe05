<script lang="ts">
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import Volume from '@lucide/svelte/icons/volume-2';
  import VolumeOff from '@lucide/svelte/icons/volume-x';
  import Wifi from '@lucide/svelte/icons/wifi';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { MediaQuery } from 'svelte/reactivity';
  import Button from '../kit/Button.svelte';
  import { soundOn, theme } from './preferences.svelte.ts';
  import { client } from './server.ts';
  import { playCue } from './sound.ts';

  const STATUS_WORDS = { connecting: 'Connecting', online: 'Online', offline: 'Offline' };
  const { status } = client;
  const deviceIsDark = new MediaQuery('prefers-color-scheme: dark');
  const isDark = $derived(theme.value ? theme.value === 'dark' : deviceIsDark.current);

  function toggleSound(): void {
    soundOn.value = !soundOn.value;
    playCue('tick');
  }
</script>

<header>
  <a href="/"><img src="/icon.svg" alt="" /><span>Tiny Robot <span class="rest">Tournament</span></span></a>
  <p class={$status} role="status" aria-label="Connection">
    {#if $status === 'offline'}<WifiOff />{:else}<Wifi />{/if}
    {STATUS_WORDS[$status]}
  </p>
  <Button tone="quiet" aria-label="Sound" aria-pressed={soundOn.value} onclick={toggleSound}>
    {#if soundOn.value}<Volume />{:else}<VolumeOff />{/if}
  </Button>
  <Button
    tone="quiet"
    aria-label={isDark ? 'Switch to the light theme' : 'Switch to the dark theme'}
    onclick={() => (theme.value = isDark ? 'light' : 'dark')}
  >
    {#if isDark}<Sun />{:else}<Moon />{/if}
  </Button>
</header>

<style>
  header {
    position: sticky;
    z-index: 3;
    top: 0;
    background: var(--panel);
    box-shadow: 0 1px 0 var(--line);
    display: flex;
    align-items: center;
    height: var(--bar);
    padding: 0 var(--gap);
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    margin-right: auto;
    color: inherit;
    font-size: 1.15rem;
    font-weight: 600;
    text-decoration: none;
    white-space: nowrap;
  }
  img {
    width: 1.9rem;
    height: 1.9rem;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    padding: 0.2rem 0.6rem;
    border-radius: 1rem;
    color: var(--muted);
    font-size: 0.85rem;
    font-weight: 500;
  }
  .online {
    color: var(--good);
  }
  .offline {
    background: var(--impact);
    color: var(--ink);
  }
  @media (width < 30rem) {
    a {
      font-size: 0.85rem;
      line-height: 1;
    }
    .rest {
      display: block;
    }
  }
</style>
