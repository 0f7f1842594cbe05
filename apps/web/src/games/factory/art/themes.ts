import { circle, gear, star } from '../../../art/shapes.ts';

const theme = (sky: string, ground: string, motif: string, skyline: string): Theme => ({
  sky,
  ground,
  motif,
  skyline,
});

interface Theme {
  sky: string;
  ground: string;
  /** Repeated across the sky. */
  motif: string;
  /** Forty units of the horizon. */
  skyline: string;
}

export const THEMES = {
  'Demonstration games': theme(
    '#cfd6ff',
    '#a3aef0',
    gear(30, 30, 20, 7) + star(95, 95, 12, 5, 4),
    'h6v-16h6v16l14-9v9l14-9v9',
  ),
  'Number Detectives': theme(
    '#ffe3a3',
    '#f2bf5e',
    `${circle(28, 28, 13)}M38 38l12 12M85 95h20M95 85v20`,
    'h4v-12h10v-6h8v18h4v-9h14v9',
  ),
  'Science Explorers': theme(
    '#bfe9ff',
    '#86c8f0',
    `${circle(30, 30, 12)}M8 40l44-20${star(95, 95, 10, 4, 4)}`,
    'h4a11 11 0 0 1 22 0h4l3-16 3 16h4',
  ),
  'Treasure Hunters': theme(
    '#aeeae6',
    '#f3d58f',
    'M10 30q8-10 16 0t16 0t16 0M86 86l16 16m0-16l-16 16',
    'q10-10 20-3t20 3',
  ),
  'Word Wizards': theme(
    '#e6d0ff',
    '#c2a0f0',
    `M16 46l13-32 13 32M21 36h16${star(95, 95, 13, 5, 5)}`,
    'h4v-8l6-11 6 11v8h5v-5h5v5h5v-5h5v5h4',
  ),
  'Cyber Guardians': theme(
    '#b5f0dd',
    '#74d1b6',
    `M10 20h20l14 14h12${circle(61, 34, 5)}M86 84v22${circle(104, 95, 8)}`,
    'h5v-14h12v14h5v-7h13v7h5',
  ),
  'Maze Masters': theme(
    '#d5f0b0',
    '#9fd173',
    'M12 48V12h36v36H24V24h12v12M85 95h22l-8-8m8 8l-8 8',
    'v-10h20v10h20',
  ),
  'Smart Shopkeepers': theme(
    '#ffd6dd',
    '#f5a3b4',
    `M10 14h8l6 24h24l5-17H20${circle(95, 95, 11)}M95 90v10`,
    'a10 8 0 0 1 20 0a10 8 0 0 1 20 0',
  ),
  'Sports Champions': theme(
    '#c4e6ff',
    '#84d68f',
    `M18 50V12l28 10-28 10${circle(95, 95, 12)}M83 95h24`,
    'h18v-18l10 4-9 4v10h21',
  ),
  'Traffic Controllers': theme(
    '#d9e2f2',
    '#a9b4d0',
    `M30 12l20 34H10z${circle(95, 95, 12)}M89 95h12`,
    'v-8l8-7 8 7v8h5v-18h14v18h5',
  ),
  'Eco Innovators': theme(
    '#d3f5e0',
    '#8fd694',
    'M14 46q-2-32 32-32 2 32-32 32l18-18M95 80q-18 26 0 26t0-26',
    'h9v-4a7 7 0 1 1 3 0v4q14-10 28 0',
  ),
  'Creative Thinkers': theme(
    '#ffdcc2',
    '#f7b183',
    `M14 14h22v22H14z${circle(100, 40, 8)}M60 108l14-24 14 24z`,
    'l10-12 10 12a10 10 0 0 1 20 0',
  ),
};
