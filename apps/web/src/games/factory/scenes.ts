import type { FactoryId } from '@tiny-robots/games/factory/view';
import type { Component } from 'svelte';
import type { SceneProps } from './play.ts';

type Scene = Component<SceneProps<unknown>>;

/** Each is named after its game's id, and fetched with the first room of that game. */
const FILES = import.meta.glob<Scene>('./scenes/*.svelte', { import: 'default' });

export const loadedScenes = new Map<FactoryId, Scene>();

export async function loadScene(id: FactoryId): Promise<void> {
  const scene = await FILES[`./scenes/${id}.svelte`]?.();
  if (!scene) throw new Error(`There is no scene for ${id}`);
  loadedScenes.set(id, scene);
}
