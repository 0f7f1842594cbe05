import type { Random } from './random.ts';

const TRAITS =
  `Amber Bouncy Brave Bright Chirpy Clever Copper Cosmic Daring Dizzy Fizzy Gentle Glossy Happy Hasty Jolly
  Lucky Lunar Merry Mighty Neon Nifty Nimble Plucky Polar Quick Rusty Shiny Silver Snappy Solar Speedy Steady Sunny
  Swift Tidy Turbo Witty Zany Zippy`.split(/\s+/);

/** Each makes its plural with a plain s, since teams are named so. */
const PARTS =
  `Anchor Axle Beacon Beep Bobbin Button Cable Circuit Cog Comet Capsule Diode Dynamo Gadget Gear Gizmo
  Hinge Laser Lever Magnet Motor Pixel Prism Pulley Radar Ratchet Rivet Rocket Rotor Servo Socket Spring Sprocket
  Shuttle Ticker Tinker Toggle Turbine Washer Widget`.split(/\s+/);

/** A generated name that none of `taken` has. */
export function robotName(random: Random, taken: readonly string[]): string {
  for (;;) {
    const name = `${random.pick(TRAITS)} ${random.pick(PARTS)}`;
    if (!taken.includes(name)) return name;
  }
}
