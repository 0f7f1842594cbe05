import { bank } from '../mechanics/lists.ts';

/** The best known first. Other spellings follow a name after a slash. */
export const ELEMENTS = bank<[number: string, symbol: string, names: string, fact: string]>(`
  1|H|hydrogen|It is the lightest element.
  2|He|helium|It lifts party balloons.
  3|Li|lithium|Phone batteries use it.
  6|C|carbon|Diamonds are made of it.
  7|N|nitrogen|It makes up most of the air.
  8|O|oxygen|We breathe to get it.
  9|F|fluorine|Toothpaste has a compound of it.
  10|Ne|neon|It glows red-orange in signs.
  13|Al|aluminium/aluminum|Drink cans are made of it.
  14|Si|silicon|Computer chips are made of it.
  16|S|sulfur/sulphur|It is a yellow solid found near volcanoes.
  20|Ca|calcium|Bones and teeth need it.
  28|Ni|nickel|Many coins contain it.
  53|I|iodine|Its vapour is violet.
  4|Be|beryllium|Emeralds contain it.
  5|B|boron|It goes into heatproof glass.
  12|Mg|magnesium|It burns with a dazzling white light.
  15|P|phosphorus|It is in the striking strip of a matchbox.
  17|Cl|chlorine|It keeps swimming pools clean.
  18|Ar|argon|It is nearly one part in a hundred of the air.
  22|Ti|titanium|It is light and strong, so aircraft use it.
  24|Cr|chromium|It keeps stainless steel from rusting.
  26|Fe|iron|Its symbol comes from the Latin ferrum.
  27|Co|cobalt|It turns glass deep blue.
  29|Cu|copper|Electric wires are made of it.
  30|Zn|zinc|A coat of it protects steel.
  36|Kr|krypton|It is a gas whose name means hidden.
  78|Pt|platinum|It is a precious metal that cleans car exhaust.
  11|Na|sodium|It is one of the two elements in table salt.
  19|K|potassium|Bananas have plenty of it.
  25|Mn|manganese|It makes steel tougher.
  31|Ga|gallium|This metal melts in a warm hand.
  35|Br|bromine|It is a red-brown liquid.
  47|Ag|silver|No metal carries electricity better.
  50|Sn|tin|With copper it makes bronze.
  51|Sb|antimony|Its symbol comes from the Latin stibium.
  54|Xe|xenon|Some space probes use it to push themselves along.
  55|Cs|caesium/cesium|Atomic clocks keep time with it.
  74|W|tungsten/wolfram|No metal has a higher melting point.
  79|Au|gold|Its symbol comes from the Latin aurum.
  80|Hg|mercury|This metal is liquid at room temperature.
  82|Pb|lead|Its symbol comes from the Latin plumbum.
`).map(([number, symbol, names, fact]) => ({
  number: Number(number),
  symbol,
  names: names.split('/') as [string, ...string[]],
  fact,
}));
