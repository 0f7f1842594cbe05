import { bank } from '../mechanics/lists.ts';

/** The easiest first. */
export const MEANINGS = bank<[word: string, meaning: string, example: string]>(`
  enormous|very big|An enormous whale swam by.
  ancient|very old|We explored an ancient temple.
  rapid|very fast|The river has a rapid flow.
  timid|shy and easily scared|The timid mouse hid.
  drowsy|ready to fall asleep|The warm fire made us drowsy.
  damp|a little wet|My socks are still damp.
  fragile|easy to break|Glass is fragile.
  vanish|to go out of sight|Watch the coin vanish!
  mend|to fix|Can you mend my kite?
  whisper|to speak very softly|We whisper in the library.
  voyage|a long trip by sea|The voyage took a month.
  feast|a large, special meal|The king held a feast.
  gather|to bring together|Squirrels gather nuts.
  furious|very angry|The giant was furious.
  reluctant|not willing|The cat was reluctant to swim.
  abundant|more than enough|Apples are abundant in autumn.
  cautious|careful to avoid danger|Be cautious on the ice.
  transparent|clear enough to see through|Windows are transparent.
  nocturnal|awake at night|Most owls are nocturnal.
  predict|to say what will happen|Can you predict the score?
  imitate|to copy|Parrots imitate voices.
  drought|a long time without rain|The drought dried up the pond.
  habitat|where an animal naturally lives|A pond is a frog’s habitat.
  summit|the top of a mountain|We reached the summit at noon.
  generous|glad to give and share|It was a generous gift.
  hesitate|to pause because you are unsure|Do not hesitate to ask.
  conceal|to hide something|Leaves conceal the nest.
  vacant|not being used by anyone|Is this seat vacant?
  meticulous|careful about every detail|She keeps meticulous notes.
  ephemeral|lasting only a short time|A rainbow is ephemeral.
  benevolent|kind and wishing others well|A benevolent queen fed the town.
  ambiguous|having more than one meaning|The clue was ambiguous.
  resilient|quick to recover|Resilient plants survive storms.
  obsolete|out of date and no longer used|Floppy disks are obsolete.
  frugal|careful with money|A frugal shopper compares prices.
  candid|honest and direct|Give me your candid opinion.
  procrastinate|to put off doing something|Start now; do not procrastinate.
  alleviate|to make less painful|Ice can alleviate a sprain.
  novice|a beginner|I am a novice at chess.
  dilemma|a hard choice between two things|Stay or go? What a dilemma!
  unanimous|agreed by everyone|The vote was unanimous.
  inevitable|certain to happen|Sunrise is inevitable.
`);
