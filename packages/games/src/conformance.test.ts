import { checkConformance } from '@tiny-robots/engine/testing';
import { describe, expect, test } from 'vitest';
import { arenaKit } from '../testing/arena-kit.ts';
import { dinosaursKit } from '../testing/dinosaurs-kit.ts';
import { factoryKits } from '../testing/factory-kit.ts';
import { rescueKit } from '../testing/rescue-kit.ts';
import { catalogue } from './index.ts';

const kits = { arena: arenaKit, dinosaurs: dinosaursKit, rescue: rescueKit, ...factoryKits };
const SEEDS = 8;

describe.each(catalogue)('$id', (game) => {
  // A game without a kit fails here.
  const kit = kits[game.id];
  test.each(kit.scenarios)('conforms with $options', (scenario) => {
    let entries = 0;
    for (let seed = 0; seed < SEEDS; seed++) entries += checkConformance(game, kit, scenario, `${seed}`);
    expect(entries, 'something was played').toBeGreaterThan(SEEDS * (1 + scenario.players));
  });
});
