import { bank } from '../mechanics/lists.ts';

const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const BICYCLE = `${ring(22, 64, 16)}${ring(78, 64, 16)}M22 64l18-28h28L50 64zM78 64L64 24h10M34 28h12`;
const WALKER = `${ring(52, 14, 5)}M51 28l-3 30-16 32M48 58l18 32M30 52l21-20 20 20`;
const CAR = `M12 68V50l14-4 10-18h28l10 18 14 4v18zM26 46h48${ring(30, 72, 6)}${ring(70, 72, 6)}`;
const LORRY = `M8 66V28h52v38zM60 42h20l12 14v10H60${ring(26, 74, 6)}${ring(76, 74, 6)}`;
const RIGHT = 'M30 90V38h52M64 18l20 20-20 20';
const LEFT = 'M70 90V38H18M36 18L16 38l20 20';

/** The plainest first, in the style of most of Europe. A mark is a line drawing on a square of 100, or `=` and text. */
export const SIGNS = bank<[frame: string, mark: string, looks: string, meaning: string]>(`
  octagon|=STOP|the letters S T O P|Come to a full halt
  bar||a white bar|No entry
  ban|=30|the number 30|Go no faster than 30
  ban|${BICYCLE}|a bicycle|No cycling
  order|M50 90V12M24 38l26-26 26 26|an arrow pointing up|Go straight ahead only
  order|${RIGHT}|an arrow bending right|You must turn right
  order|${LEFT}|an arrow bending left|You must turn left
  info|=P|the letter P|Parking
  info|=H|the letter H|Hospital
  warning|${WALKER}|a person walking|Watch for people crossing
  warning|M28 4h44v92H28z${ring(50, 24, 4)}${ring(50, 50, 4)}${ring(50, 76, 4)}|three lamps in a box|Traffic lights ahead
  warning|M50 8v56M50 88v2|an exclamation mark|Other danger ahead
  info|M22 88V14h38v74zM22 42h38M60 56h14v20h12V32L74 20|a pump with a hose|Fuel station
  info|M30 10v80M16 10v26h28V10M72 90V10q16 16 12 46H72|a fork and a knife|Restaurant
  yield||nothing|Give way to other traffic
  ban|${WALKER}|a person walking|No walking here
  ban|${LORRY}|a truck|No trucks
  order|${BICYCLE}|a bicycle|Path for cyclists
  slash|${RIGHT}|an arrow bending right|No right turn
  slash|${LEFT}|an arrow bending left|No left turn
  slash|M72 88V38a20 22 0 0 0-42 0v44M14 64l16 20 16-20|an arrow that doubles back|No U-turn
  warning|M36 94V50q0-22 36-32M54 8l22 8-12 22|a line curving right|Bend to the right ahead
  warning|M64 94V50q0-22-36-32M46 8l-22 8 12 22|a line curving left|Bend to the left ahead
  warning|M50 10v84M10 52h80|two lines that cross|Crossroads ahead
  warning|M0 80h10q14-40 30 0h20q14-40 30 0h10|two humps|Uneven road
  info|M8 86h84M18 86l38-68M82 86L44 18M38 86l12-24 12 24|a tent|Campsite
  warning|M50 8v84M14 29l72 42M86 29L14 71M40 12l10 10 10-10M40 88l10-10 10 10|a snowflake|Risk of ice
  info|M10 28v52M10 64h80v16M42 64V46h48v18${ring(26, 50, 4)}|a bed|Hotel
  order|=30|the number 30|Go at least 30
  order|${WALKER}|a person walking|Path for walkers only
  order|M76 22L26 74M24 38v38h38|an arrow pointing down and left|Keep left
  order|M24 22l50 52M76 38v38H38|an arrow pointing down and right|Keep right
  ban||nothing|Closed to all vehicles
  ban|${CAR}|a car|No cars
  ban|=7 t|7 t|Weight limit
  warning|M22 94V64l16-20V10M78 94V64L62 44V10|two lines that draw together|Road narrows on both sides
  warning|M32 14v76M16 72l16 18 16-18M68 90V14M52 32l16-18 16 18|arrows pointing up and down|Two-way traffic ahead
  warning|M4 50h92M4 74h92M16 34v56M39 34v56M61 34v56M84 34v56|a fence|Railway crossing with gates
  warning|M40 94V66l26-22V10|a line with a kink|Double bend ahead
  warning|${BICYCLE}|a bicycle|Watch for cyclists
  info|M50 90V26M20 22h60|a shape like a T|Dead end
  diamond||a yellow middle|You are on the priority road
`);
