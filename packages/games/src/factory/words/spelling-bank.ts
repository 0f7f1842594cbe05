import { bank } from '../mechanics/lists.ts';

/** The easiest first. The slip stands in place of the `_`, and is wrong on both sides of the Atlantic. */
export const SLIPS = bank<[sentence: string, slip: string, spellings: string, tip: string]>(`
  My best _ has a pet dragon.|freind|friend|It finishes with “end”.
  The owl hid _ it was raining.|becuase|because|It has “cause” in it.
  The wizard _ a magic word.|sed|said|It sounds like “e” but has “ai”.
  Many _ came to the show.|peeple|people|It has a silent “o”.
  We walk to _ every day.|skool|school|The “k” sound is “ch”.
  Green is the _ of my hat.|culler|colour/color|It starts with “col”.
  Please say the spell _ for me.|agen|again|It has “gain” in it.
  The cat _ jump very high.|coud|could|It has a silent “l”.
  A _ frog sat on the log.|littel|little|It ends in “le”.
  Do you know the _ to my riddle?|anser|answer|It has a silent “w”.
  The stars come out at _ time.|nihgt|night|It ends in “ight”.
  We _ eat lunch at noon.|allways|always|It has only one “l”.
  The old cat has _ fur.|grei|grey/gray|It ends in “y”.
  Pour some _ into the pot.|watter|water|It has only one “t”.
  Do you _ in magic?|beleive|believe|It has “lie” in the middle.
  This is my _ book of spells.|favrite|favourite/favorite|It starts with “favo”.
  Our _ keeps bees on the roof.|nieghbor|neighbour/neighbor|It has “eigh”, like “eight”.
  What a _ garden you have!|beutiful|beautiful|It starts with “beau”.
  The show begins _ after lunch.|tommorow|tomorrow|It has one “m” and two of “r”.
  Each wand is _ from the rest.|diffrent|different|It has “differ” in it.
  The party was a big _ for her.|suprise|surprise|It starts with “sur”.
  We met in the _ of the maze.|senter|centre/center|It starts with a soft “c”.
  Mark the date on your _ now.|calender|calendar|It ends in “ar”.
  I found this book in the _ today.|libary|library|It has “r” twice.
  Write your _ on the parcel.|adress|address|It has a double “d”.
  Wait here _ the bell rings.|untill|until|It ends in one “l”.
  The potion has a _ smell.|wierd|weird|It starts with “we”.
  We saw a play at the _ last night.|theeter|theatre/theater|It has “heat” in it.
  Is it _ to wear a cloak?|neccessary|necessary|It has one “c” and a double “s”.
  Keep the two potions in _ jars.|seperate|separate|There is “a rat” in it.
  That is _ the right answer.|definately|definitely|It has “finite” in it.
  The tower can _ twenty guests.|accomodate|accommodate|Both “c” and “m” are doubled.
  Clap along to the _ of the drum.|rythm|rhythm|It has “h” twice.
  Please do not _ me on stage.|embarass|embarrass|Both “r” and “s” are doubled.
  Did you _ my letter?|recieve|receive|After this “c” comes “ei”.
  The eclipse _ at noon.|occured|occurred|Both “c” and “r” are doubled.
  I did not _ you in that hat.|reconize|recognise/recognize|It has “cog” in it.
  We _ far across the desert last year.|travveled|travelled/traveled|It has only one “v”.
  You should _ for being late.|appologize|apologise/apologize|It has only one “p”.
  It is a _ to meet the queen.|priviledge|privilege|It has no “d”.
  The _ elf hid my shoes.|mischievious|mischievous|It ends in “vous”.
  We must protect the _ from litter.|enviroment|environment|It has “iron” in it.
`).map(([sentence, slip, spellings, tip]) => ({
  words: sentence.replace('_', slip).split(' '),
  at: sentence.split(' ').indexOf('_'),
  spellings: spellings.split('/') as [string, ...string[]],
  tip,
}));
