import { bank } from '../mechanics/lists.ts';

/** The shortest first. The hint is for the first word; the others use the same letters. */
export const ANAGRAMS = bank<[words: string, hint: string]>(`
  frog|It hops and croaks.
  star arts rats tars tsar|It twinkles at night.
  boat|It floats.
  milk|A white drink.
  lion loin lino|A big cat.
  tree|It has a trunk and leaves.
  moon mono|It goes round Earth.
  cake|A birthday treat.
  rain rani|It falls from clouds.
  fish|It has fins.
  bear bare brae|A big furry animal.
  lamp palm|It lights a room.
  kite tike|It flies on a string.
  drum|You beat it.
  nest sent nets tens|A bird’s home.
  wolf flow fowl|It howls.
  lemon melon|A fruit.
  tiger|An animal.
  planet platen|It is in space.
  garden danger ranged gander|A place outdoors.
  horse shore hoers|An animal.
  bread beard bared debar|A food.
  pencil|It is in a school bag.
  castle cleats|A building.
  rocket|A way to travel.
  cloud could|It is in the sky.
  forest fortes foster softer|A place outdoors.
  dragon|It lives in stories.
  island|It is on a map.
  spider prides prised spired|A small creature.
  bridge|Engineers build it.
  winter twiner|A time of year.
  elephant|An animal.
  rainbow|Weather.
  dolphin|An animal.
  mountain|A place.
  kitchen thicken|A place.
  triangle altering integral relating alerting|Geometry.
  penguin|An animal.
  library|A place.
  volcano|A place.
  teacher cheater hectare reteach|A person.
  dinosaur|An animal.
  umbrella|An object.
  treasure austerer|Adventure.
  blanket|An object.
  sandwich|A food.
  painter pertain repaint|A person.
`).map(([words, hint]) => ({ words: words.toUpperCase().split(' ') as [string, ...string[]], hint }));
