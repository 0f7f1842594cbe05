import { bank } from '../mechanics/lists.ts';

/** What each bin takes. Towns differ, so the game states its own rules. */
export const BINS = {
  PAPER: 'Clean paper and card are pulped into new paper.',
  COMPOST: 'Plant scraps rot down into food for the soil.',
  METAL: 'Metal can be melted and used again and again.',
  GLASS: 'Bottles and jars are melted into new ones.',
  PLASTIC: 'Plastic bottles and tubs are shredded and moulded again.',
  SPECIAL: 'Batteries, electronics and chemicals need a drop-off point.',
  TRASH: 'Dirty or mixed things would spoil the recycling.',
};

export const WASTE = bank<[name: string, bin: keyof typeof BINS, shape: string]>(`
  newspaper|PAPER|sheet
  cereal box|PAPER|box
  used envelope|PAPER|sheet
  old comic|PAPER|sheet
  shoe box|PAPER|box
  finished worksheet|PAPER|sheet
  delivery box|PAPER|box
  apple core|COMPOST|fruit
  banana peel|COMPOST|peel
  fallen leaves|COMPOST|leaf
  potato peelings|COMPOST|peel
  wilted lettuce|COMPOST|leaf
  bruised peach|COMPOST|fruit
  hedge clippings|COMPOST|leaf
  empty lemonade can|METAL|can
  rinsed soup can|METAL|can
  clean kitchen foil|METAL|sheet
  steel jar lid|METAL|disc
  empty cat food can|METAL|can
  clean foil pie dish|METAL|disc
  empty jam jar|GLASS|jar
  green glass bottle|GLASS|bottle
  empty pickle jar|GLASS|jar
  glass vinegar bottle|GLASS|bottle
  baby food jar|GLASS|jar
  empty shampoo bottle|PLASTIC|bottle
  rinsed yogurt tub|PLASTIC|tub
  squeezy ketchup bottle|PLASTIC|bottle
  margarine tub|PLASTIC|tub
  crushable water bottle|PLASTIC|bottle
  dead battery|SPECIAL|battery
  broken phone|SPECIAL|gadget
  half-full can of paint|SPECIAL|can
  old calculator|SPECIAL|gadget
  bottle of weedkiller|SPECIAL|bottle
  broken remote control|SPECIAL|gadget
  used wet wipe|TRASH|sheet
  chewed gum|TRASH|lump
  cracked china plate|TRASH|disc
  used bandage|TRASH|sheet
  worn-out plastic sponge|TRASH|lump
  burst balloon|TRASH|lump
`);
