// The filled-in workbook: the three demonstration games under one parent class.
import { GAME_NUMBERS, gameKey, type Entries, type GameNumber } from './entries.ts';
import { EXAMPLE_GAMES, EXAMPLE_TEAM, type ExampleGame } from './example-text.ts';
import { stepKey } from './flowchart.ts';
import { targetKey } from './rows.ts';
import { keyOf, type FieldName } from './sheets.ts';

type Pair = [key: string, value: string];

const under = (key: string, values: Record<string, string>): Pair[] =>
  Object.entries(values).map(([name, value]) => [`${key}.${name}`, value]);

const answers = (game: GameNumber, given: Partial<Record<FieldName, string>>): Pair[] =>
  Object.entries(given).map(([name, answer]) => [keyOf(name as FieldName, game), answer]);

function pairsOf(game: GameNumber, example: ExampleGame): Pair[] {
  return [
    ...answers(game, example.answers),
    [targetKey(game), example.against],
    ...Object.entries(example.steps).flatMap(([id, step], at) =>
      under(stepKey(game, id), { ...step, at: `${at}` }),
    ),
    ...Object.entries(example.rows).flatMap(([kind, row]) => under(gameKey(game, `test.${kind}`), row)),
  ];
}

export const EXAMPLE: Entries = Object.fromEntries([
  ...answers(1, EXAMPLE_TEAM),
  ...GAME_NUMBERS.flatMap((game) => pairsOf(game, EXAMPLE_GAMES[game])),
]);
