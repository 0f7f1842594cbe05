import { bank } from '../mechanics/lists.ts';

/** The best known first. The place is across and down on a figure that is 100 by 200 and faces us. */
export const BODY_PARTS = bank<[name: string, job: string, place: string]>(`
  heart|pumps blood|54 66
  lung|takes oxygen from the air|41 62
  brain|thinks and remembers|50 11
  stomach|churns a meal with acid|57 83
  eye|senses light|44 21
  ear|senses sound|66 23
  nose|senses smells|50 25
  tongue|tastes food|50 32
  tooth|bites and grinds|47 31
  skin|wraps the body and feels touch|20 92
  skull|is a helmet of bone|58 9
  muscle|pulls on bones to move them|40 135
  rib cage|guards the chest|60 70
  knee|lets the leg bend in the middle|61 152
  kidney|filters blood to make urine|41 92
  liver|makes bile|43 80
  bladder|stores urine|50 112
  small intestine|takes up most nutrients from food|50 99
  large intestine|takes the last water out of waste|60 101
  windpipe|carries air down to the chest|50 46
  spine|is the column that holds the back up|50 86
  artery|carries blood away from the heart|73 64
  vein|carries blood back to the heart|22 85
  nerve|carries fast electrical messages|79 88
  voice box|makes the sounds of speech|50 41
  diaphragm|is the main muscle of breathing|50 75
  sweat gland|cools you down|33 62
  salivary gland|wets food in the mouth|58 31
  pancreas|makes insulin|54 88
  gall bladder|stores bile|42 85
  spleen|clears out worn red blood cells|62 81
  thyroid|sets how fast the body uses energy|50 43
  bone marrow|makes new blood cells|60 132
  retina|turns light into nerve signals|56 21
  iris|changes the size of the pupil|44 21
  cochlea|turns sound into nerve signals|62 23
  cerebellum|fine-tunes movement and balance|54 16
  tendon|joins a muscle to a bone|39 182
  ligament|joins a bone to a bone|39 152
  platelet|helps blood to clot|80 98
  white blood cell|fights germs|26 68
  epiglottis|keeps food out of the airway|50 38
`).map(([name, job, place]) => ({ name, job, place: place.split(' ').map(Number) }));
