/** By family and id: each game's title, and the line that says how to play it. */
const FAMILIES = {
  'Demonstration games': {
    vault: [
      'Vault Breaker',
      'Crack a code from 100 to 999 in three guesses. Each miss says higher or lower.',
    ],
    mars: ['Mission to Mars', 'Three tasks, one at a time. Report DONE on all three to land on Mars.'],
  },
  'Number Detectives': {
    kaprekar: [
      'Kaprekar Challenge',
      'Pick four digits. Take their rising order from their falling order until you reach 6174.',
    ],
    'missing-number': [
      'Missing Number Hunt',
      'Work out the rule of the number train, and fill its empty wagon.',
    ],
    sprint: [
      'Math Sprint',
      'Solve as many sums as you can in a minute. The clock starts with your first answer.',
    ],
  },
  'Science Explorers': {
    elements: [
      'Periodic Table Quiz',
      'Give the name or the symbol of the element that lights up on the table.',
    ],
    space: ['Space Mission Quiz', 'Each right answer flies your rocket on to the next planet.'],
    body: ['Human Body Challenge', 'Pick a part of the body, then pick the job that it does.'],
  },
  'Treasure Hunters': {
    treasure: [
      'Hidden Treasure Hunt',
      'Dig on the map. Every empty hole gives a clue to where the chest is.',
    ],
    escape: ['Escape Room Challenge', 'Search the room to open the locks. Each code is needed for the next.'],
    cipher: ['Secret Code Breaker', 'Decode shifted, mirrored and numbered messages with the cipher wheel.'],
  },
  'Word Wizards': {
    scramble: ['Word Scramble', 'Put all of the letters in order to make a word.'],
    vocabulary: ['Vocabulary Builder', 'Pick a word, then pick its meaning.'],
    spelling: [
      'Spell Master',
      'Find the misspelt word and mend it. British and American spellings both count.',
    ],
  },
  'Cyber Guardians': {
    passwords: ['Password Strength Challenge', 'Rate made-up passwords. Never type a real one into a game!'],
    binary: ['Binary Code Decoder', 'Flip the switches to make a number, or add up the ones that are on.'],
    phishing: ['Phishing Spotter', 'Mark every suspicious line of an invented email, then report it.'],
  },
  'Maze Masters': {
    maze: [
      'Grid Maze Runner',
      'Walk to the flag before your battery is flat. If there is a key, fetch it first.',
    ],
    'shortest-path': ['Shortest Path Puzzle', 'Draw a route to the flag in as few steps as there can be.'],
    navigator: [
      'Robot Navigator',
      'Write all the turns and steps that take the robot to the flag, then watch them run.',
    ],
  },
  'Smart Shopkeepers': {
    budget: [
      'Budget Shopping Game',
      'Fill the basket with everything on the list, without going over the budget.',
    ],
    prices: ['Price Calculator Challenge', 'Work the till: add up the receipt and take off any discount.'],
    inventory: [
      'Inventory Detective',
      'Count the goods, and mark each shelf that does not agree with the ledger.',
    ],
  },
  'Sports Champions': {
    penalty: [
      'Penalty Shootout',
      'Kicker and keeper each pick a side in secret. Five kicks each, then sudden death.',
    ],
    basketball: [
      'Basketball Score Challenge',
      'Keep the score: 1 for a free throw, 2 inside the arc and 3 beyond it.',
    ],
    league: [
      'Tournament Manager',
      'Record each result, with 3 points for a win and 1 for a draw. Then name the winner.',
    ],
  },
  'Traffic Controllers': {
    signals: [
      'Traffic Signal Simulator',
      'Drive down the street. Go, slow or stop in time as each light changes.',
    ],
    signs: ['Road Sign Quiz', 'Pick a sign, then pick what it means. These are the kind used in Europe.'],
    route: ['Route Planner', 'Pick the towns along the quickest or the cheapest way across the map.'],
  },
  'Eco Innovators': {
    waste: ['Waste Sorting Challenge', 'Send each thing on the belt to the right bin.'],
    water: [
      'Water Conservation Game',
      'Earn enough smiles in a week of chores, without running the tank dry.',
    ],
    farm: [
      'Smart Farming Simulator',
      'Read the sensors and follow the first rule that fits. Some readings are missing!',
    ],
  },
  'Creative Thinkers': {
    patterns: ['Pattern Predictor', 'Spot the pattern, and give the next shape, letter or number.'],
    memory: ['Memory Match', 'Turn two cards at a time, and find all the pairs.'],
    'color-code': [
      'Color Code Master',
      'Guess the hidden row from the exact and near counts. Colours can repeat.',
    ],
  },
} as const;

type IdsOf<Games> = Games extends object ? keyof Games : never;
export type Family = keyof typeof FAMILIES;
export type FactoryId = IdsOf<(typeof FAMILIES)[Family]>;

export interface Listing {
  id: FactoryId;
  title: string;
  summary: string;
  family: Family;
}

export const LISTINGS = Object.entries(FAMILIES).flatMap(([family, games]) =>
  Object.entries<readonly [string, string]>(games).map(([id, [title, summary]]) => ({
    id,
    title,
    summary,
    family,
  })),
) as Listing[];

export function listingOf(id: FactoryId): Listing {
  return LISTINGS.find((listing) => listing.id === id) as Listing;
}
