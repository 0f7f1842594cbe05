import { bank } from '../mechanics/lists.ts';

/** The easiest first. The right answer comes before the three wrong ones. */
export const SPACE_QUESTIONS = bank<[question: string, answers: string, why: string]>(`
  Which planet is called the Red Planet?|Mars/Venus/Saturn/Neptune|Rusty dust makes Mars red.
  Which planet is the largest?|Jupiter/Earth/Mars/Uranus|Jupiter is about eleven times as wide as Earth.
  Which planet is closest to the Sun?|Mercury/Earth/Mars/Venus|Mercury circles the Sun in only 88 days.
  What is the Sun?|a star/a planet/a comet/a moon|The Sun is the star nearest to us.
  Which planet has the brightest rings?|Saturn/Mars/Venus/Mercury|Saturn’s rings are mostly pieces of ice.
  How many planets go round the Sun?|eight/five/ten/twelve|There are four rocky planets and four giants.
  How long does Earth take to go round the Sun?|a year/a day/a week/a month|One trip takes about 365 days.
  What holds the planets in their orbits?|gravity/wind/magnets/sunlight|The Sun’s gravity bends their paths into loops.
  Why does the Moon shine?|it reflects sunlight/it is on fire/it is full of lava/it is electric|The Moon makes no light of its own.
  What is our galaxy called?|the Milky Way/Andromeda/Orion/the Whirlpool|From inside, it looks like a milky band in the sky.
  What gives us day and night?|Earth’s spin/the Moon/clouds/the seasons|Each side of Earth turns to face the Sun in turn.
  Which planet is third from the Sun?|Earth/Venus/Jupiter/Saturn|Only Mercury and Venus are closer than we are.
  What are the round hollows on the Moon called?|craters/caves/lakes/dunes|Space rocks dug them when they crashed.
  Which tool makes faraway planets look closer?|a telescope/a microscope/a compass/a barometer|It gathers light with a lens or a mirror.
  Which planet is the hottest?|Venus/Mercury/Mars/Jupiter|The thick air of Venus traps the Sun’s heat.
  Which planet is farthest from the Sun?|Neptune/Uranus/Saturn/Jupiter|Neptune is thirty times as far out as Earth.
  Who first walked on the Moon?|Neil Armstrong/Yuri Gagarin/Sally Ride/John Glenn|He stepped out of Apollo 11’s lander in 1969.
  Who was the first person in space?|Yuri Gagarin/Buzz Aldrin/Alan Shepard/Mae Jemison|He flew once round Earth in 1961.
  How many moons has Mars?|two/none/one/seven|They are called Phobos and Deimos.
  Which planet has the Great Red Spot?|Jupiter/Mars/Venus/Neptune|The spot is a huge storm on Jupiter.
  What is a comet mostly made of?|ice and dust/iron/lava/glass|Sunlight turns its ice to gas, which makes a tail.
  What is Pluto classed as?|a dwarf planet/a star/a comet/a gas giant|It shares its part of space with many other icy worlds.
  What blocks the Sun in a solar eclipse?|the Moon/Mars/a comet/Earth’s shadow|The Moon passes between us and the Sun.
  Which planet is the smallest?|Mercury/Mars/Venus/Earth|Mercury is only a little wider than our Moon.
  What is the main cause of ocean tides?|the Moon’s gravity/the wind/volcanoes/rainfall|The Moon pulls the oceans into bulges.
  Why can sound not cross space?|there is no air/it is too dark/it is too cold/it is too bright|Sound needs something to travel through.
  What gives Earth its seasons?|its tilt/its distance from the Sun/the Moon/sunspots|The half that leans towards the Sun has summer.
  What is a shooting star?|a meteor/a dying star/a planet/a galaxy|It is a speck of space rock burning up in the air.
  Which planet spins on its side?|Uranus/Saturn/Jupiter/Mercury|Uranus is tipped over by about 98 degrees.
  How long does sunlight take to reach Earth?|about 8 minutes/about 8 seconds/about 8 hours/about 8 days|It has 150 million kilometres to go.
  What was the first artificial satellite?|Sputnik 1/Apollo 1/Voyager 1/Hubble|It was launched in 1957.
  Which is the largest moon in the Solar System?|Ganymede/Titan/Europa/our Moon|Jupiter’s Ganymede is wider than Mercury.
  Where is the volcano Olympus Mons?|Mars/Venus/the Moon/Mercury|It is more than twice as high as Everest.
  Who was the first woman in space?|Valentina Tereshkova/Sally Ride/Mae Jemison/Helen Sharman|She flew alone in Vostok 6 in 1963.
  What does a light-year measure?|distance/time/brightness/mass|It is how far light goes in a year.
  Which gas makes up most of the Sun?|hydrogen/oxygen/helium/nitrogen|The Sun shines by turning hydrogen into helium.
  Which moon has lakes of liquid methane?|Titan/Io/Phobos/Callisto|Saturn’s Titan even has methane rain.
  How long is one orbit of the International Space Station?|about 90 minutes/about 9 minutes/about a day/about a week|Its crew sees about sixteen sunrises a day.
  Which planet takes longer to spin once than to orbit the Sun?|Venus/Mars/Jupiter/Neptune|Venus spins in 243 Earth days and orbits in 225.
  After the Sun, which star is nearest to us?|Proxima Centauri/Sirius/Polaris/Vega|Its light takes just over four years to get here.
  The main asteroid belt lies between Mars and which planet?|Jupiter/Earth/Saturn/Venus|Its largest member is the dwarf planet Ceres.
  How strong is the Moon’s gravity, next to Earth’s?|about a sixth/about half/the same/about double|That is why astronauts bounded along on it.
`).map(([question, answers, why]) => ({
  question,
  answers: answers.split('/') as [string, ...string[]],
  why,
}));
